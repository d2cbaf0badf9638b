import type { Change } from '../shell/play/running-game.svelte.ts';
import { reducedMotion, settings } from '../shell/settings.svelte.ts';
import { later } from './later.svelte.ts';
import type { Scene } from './scene.svelte.ts';

/** The first card waits for the player's own to land; each further one follows sooner. */
const PACE_MS = { first: 260, afterDeal: 1300, fastest: 80, speedUp: 0.8 };

/** Autoplay and Finish: moves that are made for the player, one after another so that they can be followed. */
export class AutomaticPlay {
  readonly #scene: Scene;
  readonly #isBusy: () => boolean;
  /** What is left of Finish, while it runs. */
  #line = $state.raw<readonly string[]>();
  #timer: ReturnType<typeof setTimeout> | undefined;
  #playing = false;

  /** While `isBusy`, the player has a card in hand, and the table must stay as it is. */
  constructor(scene: Scene, isBusy: () => boolean) {
    this.#scene = scene;
    this.#isBusy = isBusy;
  }

  readonly #finishing = $derived.by(() => {
    const { game, running } = this.#scene;
    return this.#line || running.reviewing ? undefined : later()?.finishingMoves(game, running.state);
  });

  get canFinish(): boolean {
    return this.#finishing !== undefined;
  }

  /** Only its first move counts as the player's, which makes it one step of undo. */
  finish(): void {
    const [first, ...rest] = this.#finishing ?? [];
    if (first === undefined) return;
    this.#line = rest;
    this.#play(first, false);
    this.#schedule(PACE_MS.fastest);
  }

  /** Makes the automatic moves that are due, even with autoplay off. */
  catchUp(): void {
    if (this.canFinish) this.finish();
    else this.#schedule(0);
  }

  /** After undo, or after a card was taken from a pile that pulls cards, autoplay waits for the next move. */
  follow(change: Change, { manual = false } = {}): void {
    if (this.#playing) return;
    this.stop();
    if (manual || !settings.autoplay) return;
    if (change === 'deal') this.#schedule(PACE_MS.afterDeal);
    else if (change === 'move' && !this.#tookBack()) this.#schedule(PACE_MS.first);
  }

  stop(): void {
    clearTimeout(this.#timer);
    this.#line = undefined;
  }

  #tookBack(): boolean {
    const { game, running } = this.#scene;
    const { lastMove = '', cursor } = running.playthrough;
    if (!lastMove.includes('-')) return false;
    const grip = this.#scene.viewOf(running.playthrough.stateAt(cursor - 1)).read(lastMove)?.grip;
    return grip !== undefined && game.rules.piles[grip.pile].auto !== 'off';
  }

  #schedule(delayMs: number): void {
    clearTimeout(this.#timer);
    this.#timer = setTimeout(
      () => this.#step(delayMs),
      reducedMotion() ? Math.min(delayMs, PACE_MS.fastest) : delayMs,
    );
  }

  #step(waitedMs: number): void {
    const { game, running } = this.#scene;
    const extras = later();
    if (!extras || this.#isBusy()) return this.#schedule(PACE_MS.first);
    const move = this.#line ? this.#line.at(0) : extras.automaticMove(game, running.state);
    this.#line = this.#line?.slice(1);
    if (move === undefined || !this.#play(move, true)) return this.stop();
    this.#schedule(Math.max(PACE_MS.fastest, Math.min(waitedMs, PACE_MS.first) * PACE_MS.speedUp));
  }

  #play(move: string, automatic: boolean): boolean {
    this.#playing = true;
    const { ok } = this.#scene.running.play(move, { automatic });
    this.#playing = false;
    return ok;
  }
}
