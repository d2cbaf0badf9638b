<!-- What a pile's top card cannot tell: how many cards and passes are left, and whether it is locked. -->
<script lang="ts">
  import Lock from '@lucide/svelte/icons/lock';
  import RotateCcw from '@lucide/svelte/icons/rotate-ccw';
  import type { PileView } from '../../patience/view/pile-view.ts';

  const { pile, counted, isStock }: { pile: PileView; counted: boolean; isStock: boolean } = $props();
  const faceUp = $derived(pile.cards.at(-1)?.face !== undefined);
</script>

<span class={['badges', faceUp && (isStock ? 'beneath' : 'corner')]}>
  {#if pile.passesLeft !== undefined}
    <span data-number={pile.passesLeft}><RotateCcw size="0.9em" strokeWidth={2.5} /></span>
  {/if}
  {#if counted}<span data-number={pile.cards.length}></span>{/if}
  {#if pile.locked}<span><Lock size="1em" strokeWidth={2.5} /></span>{/if}
</span>

<style>
  .badges {
    position: absolute;
    inset: auto -50% 7%;
    display: flex;
    flex-direction: column;
    gap: 0.2em;
    align-items: center;
    justify-content: center;
    color: var(--on-felt);
    font-size: clamp(0.6875rem, var(--card-width) * 0.16, 0.9375rem);
    font-weight: 600;
    font-variant-numeric: tabular-nums;
    line-height: 1;
  }

  /* A card that can be played stays in view. */
  .beneath {
    inset: calc(100% + 3px) -50% auto;
    flex-direction: row;
  }

  .corner {
    inset: auto -1px -0.5em auto;
  }

  .badges > span {
    display: flex;
    gap: 0.15em;
    align-items: center;
    padding: 0.15em 0.4em;
    border-radius: 1em;
    background: #171a17;
    box-shadow: 0 0 0 1px color-mix(in srgb, var(--brass) 55%, transparent);
  }

  /* As text, the numbers would be taken for the button's visible label. */
  [data-number]::after {
    content: attr(data-number);
  }
</style>
