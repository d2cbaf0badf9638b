import type { Box } from '../../patience/layout/block.ts';
import { freeFelt, partFor } from '../../patience/layout/free-felt.ts';
import { notices } from '../shell/notices.svelte.ts';
import type { Scene } from './scene.svelte.ts';

/** Shares out the felt that no card covers, between the table's own remark and the app's notices. */
export class Felt {
  readonly #scene: Scene;
  readonly #hasRemark: () => boolean;

  constructor(scene: Scene, hasRemark: () => boolean) {
    this.#scene = scene;
    this.#hasRemark = hasRemark;
  }

  readonly #taken = $derived.by(() => {
    const { piles, present, layout } = this.#scene;
    return [...present.map((pile) => piles[pile].extent), ...layout.buttons, ...layout.captions];
  });

  readonly #free = $derived.by(
    () => freeFelt(this.#scene.layout, this.#taken) ?? this.#scene.layout.reserved,
  );

  readonly forRemark = $derived.by(() => partFor(this.#free));

  /** Publishing restyles the whole page, so this follows the cards only while there is a notice. */
  readonly #forNotice = $derived.by((): Box => {
    const { layout } = this.#scene;
    if (!notices.shown) return layout.reserved;
    return (this.#hasRemark() && freeFelt(layout, [...this.#taken, this.forRemark])) || this.#free;
  });

  /** Tells the page where notices belong, in pixels of the viewport. Returns what ends that, as `$effect` expects. */
  publish(table: HTMLElement): () => void {
    const { x, y, width, height } = this.#forNotice;
    const { left, top } = table.getBoundingClientRect();
    const lengths = Object.entries({ left: left + x, top: top + y, width, height });
    const { style } = document.documentElement;
    for (const [name, pixels] of lengths) style.setProperty(`--free-${name}`, `${pixels}px`);
    return () => lengths.forEach(([name]) => style.removeProperty(`--free-${name}`));
  }
}
