<!-- The outline of a pile on the cloth, with a sign of what it accepts. -->
<script lang="ts">
  import Ban from '@lucide/svelte/icons/ban';
  import RotateCcw from '@lucide/svelte/icons/rotate-ccw';
  import type { Rank } from '../../core/cards.ts';
  import { rankIndex } from '../../i18n/cards.ts';
  import type { SpreadPile } from '../../patience/layout/spread.ts';
  import { INDICES, PIPS, place, type Spot } from '../cards/glyphs.ts';
  import { settings } from '../shell/settings.svelte.ts';
  import type { Scene } from './scene.svelte.ts';

  const { scene, pile }: { scene: Scene; pile: SpreadPile } = $props();
  const { view, base } = $derived(pile);
  const { deal, group } = $derived(scene.game.rules.piles[view.index]);
  const { role } = $derived(scene.game.rules.groups[group]);
  const wish = $derived(view.wish ?? scene.view.wishOf(view.index));

  function glyph(rank: Rank, spot: Spot): string {
    return place(INDICES[rankIndex(rank, settings.language)], [spot]);
  }
</script>

<div
  class={['slot', { closed: wish.kind === 'nothing' && deal.kind !== 'dealer' }]}
  style="left:{base.x}px;top:{base.y}px"
>
  {#if deal.kind === 'dealer'}
    {const canRedeal = $derived(scene.view.allows(scene.view.dealFrom(view.index)))}
    {const Sign = $derived(canRedeal ? RotateCcw : Ban)}
    <Sign size={base.width * (canRedeal ? 0.5 : 0.36)} aria-hidden="true" />
  {:else if wish.kind !== 'nothing'}
    <svg viewBox="-50 -70 100 140" aria-hidden="true">
      {#if wish.kind === 'card'}
        {const both = $derived(wish.rank !== undefined && wish.suit !== undefined)}
        {#if wish.rank}<path class="index" d={glyph(wish.rank, both ? [0, -24, 30] : [0, 0, 38])} />{/if}
        {#if wish.suit !== undefined}<path d={place(PIPS[wish.suit], [[0, both ? 24 : 0, 40]])} />{/if}
        {#if !wish.rank && wish.suit === undefined && role === 'cell'}<circle class="index" r="13" />{/if}
      {:else if wish.kind === 'sequence'}
        {#if wish.ends}
          <path class="index" d={glyph(wish.ends[0], [0, -34, 26]) + glyph(wish.ends[1], [0, 34, 26])} />
        {/if}
        <path class="index" d="M0-9v0M0 0v0M0 9v0" />
      {/if}
    </svg>
  {/if}
</div>

<style>
  .slot {
    position: absolute;
    display: grid;
    place-items: center;
    width: var(--card-width);
    height: var(--card-height);
    border: 1.5px solid rgb(240 226 180 / 0.5);
    border-radius: var(--card-radius);
    background: rgb(0 0 0 / 0.14);
    color: rgb(240 226 180 / 0.68);
  }

  .closed {
    border-color: rgb(240 226 180 / 0.3);
    background: rgb(0 0 0 / 0.07);
  }

  svg {
    width: 100%;
    height: 100%;
    fill: currentColor;
  }

  .index {
    fill: none;
    stroke: currentColor;
    stroke-linecap: round;
    stroke-linejoin: round;
    stroke-width: 5;
  }
</style>
