<!-- A pile as pointers, keys and screen readers meet it: an invisible button over its cards. -->
<script lang="ts" module>
  /** `lit` would take the dragged cards now, `possible` would take the held ones, `pointed` is being talked about. */
  export type PileMark = 'lit' | 'possible' | 'pointed';
</script>

<script lang="ts">
  import Lock from '@lucide/svelte/icons/lock';
  import RotateCcw from '@lucide/svelte/icons/rotate-ccw';
  import type { DOMAttributes } from 'svelte/elements';
  import { tableTexts } from '../../i18n/table.ts';
  import { redealsLeft } from '../../patience/engine/queries.ts';
  import { isShut } from '../../patience/slots.ts';
  import { translator } from '../shell/words.ts';
  import { describePile } from './describe.ts';
  import { LAYERS } from './layers.ts';
  import type { Scene } from './scene.svelte.ts';

  type Handlers = 'onpointerdown' | 'onclick' | 'oncontextmenu' | 'onkeydown';

  // Named one by one: attributes that are spread are all set again after every move.
  interface Props extends Pick<DOMAttributes<HTMLButtonElement>, Handlers> {
    scene: Scene;
    index: number;
    mark: PileMark | undefined;
    movable: boolean;
    held: boolean;
  }

  const { scene, index, mark, movable, held, onpointerdown, onclick, oncontextmenu, onkeydown }: Props =
    $props();
  const t = translator(tableTexts);
  const pile = $derived(scene.game.compiled.piles[index]);
  const { extent } = $derived(scene.piles[index]);
  const top = $derived(scene.topOf(index));
  const cards = $derived(scene.running.state.piles[index]);
  const counts = $derived(pile.deal.kind === 'dealer' || index === scene.game.rules.stock);
  const isBlindStack = $derived(
    pile.role === 'reserve' && pile.spread.direction === 'none' && cards.length > 1,
  );
  const label = $derived(
    [describePile(scene.board, pile), movable && t('canMove'), mark === 'possible' && t('takesHeld')]
      .filter(Boolean)
      .join(', '),
  );
</script>

<button
  type="button"
  data-pile={pile.name}
  aria-label={label}
  aria-pressed={held || undefined}
  hidden={!scene.present.includes(index)}
  class={{ filled: cards.length > 0 }}
  style:translate="{extent.x}px {extent.y}px"
  style:width="{extent.width}px"
  style:height="{extent.height}px"
  style:z-index={LAYERS.piles + Number(cards.length > 0)}
  {onpointerdown}
  {onclick}
  {oncontextmenu}
  {onkeydown}
>
  <span class={['top', mark]} style:translate="{top.x - extent.x}px {top.y - extent.y}px" aria-hidden="true">
    {#if (counts || isBlindStack) && cards.length > 0}<span class="badge count" data-number={cards.length}
      ></span>{/if}
    {#if isShut(scene.board, pile)}<span class="badge lock"><Lock size="1em" strokeWidth={2.5} /></span>{/if}
    {#if pile.redeals > 0 && pile.redeals < Infinity}
      <span class="badge passes" data-number={redealsLeft(scene.board, pile)}>
        <RotateCcw size="0.9em" strokeWidth={2.5} />
      </span>
    {/if}
  </span>
</button>

<style>
  button {
    position: absolute;
    padding: 0;
    border: 0;
    border-radius: var(--card-radius);
    background: none;
    touch-action: none;
    -webkit-touch-callout: none;
  }

  .filled {
    cursor: pointer;
  }

  /* Light on dark, so that it shows against both cloth and cards. */
  button:focus-visible {
    outline: 3px solid #fff;
    outline-offset: 2px;
    box-shadow: 0 0 0 7px #10151c;
  }

  button[aria-pressed]:focus-visible {
    outline-color: var(--holding);
  }

  .top {
    position: absolute;
    top: 0;
    left: 0;
    width: var(--card-width);
    height: var(--card-height);
    border-radius: inherit;
    pointer-events: none;
  }

  .possible {
    outline: 3px dashed var(--holding);
    background: rgb(255 201 77 / 0.2);
  }

  .lit {
    outline: 3px solid var(--holding);
    background: rgb(255 201 77 / 0.32);
    box-shadow: 0 0 16px 4px var(--holding);
  }

  .pointed {
    outline: 3px solid var(--pointing);
    box-shadow: 0 0 12px 3px var(--pointing);
  }

  .badge {
    position: absolute;
    left: 50%;
    display: flex;
    gap: 0.2em;
    align-items: center;
    padding: 0.2em 0.55em;
    border-radius: 1em;
    background: #171a17;
    box-shadow: 0 0 0 1px color-mix(in srgb, var(--brass) 55%, transparent);
    color: var(--on-felt);
    font-size: clamp(0.6875rem, var(--card-width) * 0.16, 0.9375rem);
    font-weight: 600;
    font-variant-numeric: tabular-nums;
    line-height: 1;
    translate: -50%;
  }

  /* As text, the numbers would be taken for the button's visible label. */
  [data-number]::after {
    content: attr(data-number);
  }

  .count {
    bottom: 7%;
  }

  .lock {
    bottom: -0.5em;
    padding: 0.3em;
  }

  /* Clear of the index, since a stock may lie face up. */
  .passes {
    bottom: calc(7% + 1.6em);
  }
</style>
