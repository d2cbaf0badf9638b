<!-- A few cards as they are held in a hand. `--opened` spreads them further. -->
<script lang="ts">
  import { parseFace } from '../../../core/cards.ts';
  import Card from '../../cards/Card.svelte';

  const { cards }: { cards: readonly string[] } = $props();
</script>

{#each cards as card, index (card)}
  <div style:--place={(index - (cards.length - 1) / 2) * (cards.length > 3 ? 0.7 : 1)}>
    <Card face={parseFace(card)} width={80} />
  </div>
{/each}

<style>
  div {
    grid-area: 1 / 1;
    filter: drop-shadow(0 3px 4px rgb(0 0 0 / 0.3));
    rotate: calc(var(--place) * var(--opened) * 12deg);
    transform-origin: 50% 225%;
    translate: 0 -4px;
    transition: rotate var(--move) var(--ease);
  }
</style>
