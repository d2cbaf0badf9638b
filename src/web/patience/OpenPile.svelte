<!-- A pile's face-up cards side by side, for when its fan is too tight to read. Choosing one picks it up. -->
<script lang="ts">
  import Card from '../cards/Card.svelte';
  import { tableTexts } from '../../i18n/table.ts';
  import Dialog from '../shell/ui/Dialog.svelte';
  import { translator } from '../shell/words.ts';
  import { nameOfCard, nameOfPile } from './describe.ts';
  import type { Hand } from './hand.svelte.ts';
  import type { Scene } from './scene.svelte.ts';

  const { scene, hand, pile }: { scene: Scene; hand: Hand; pile: number } = $props();
  const t = translator(tableTexts);
  const { cards } = $derived(scene.view.piles[pile]);
  const hidden = $derived(cards.filter(({ face }) => face === undefined).length);
  const grips = $derived(scene.view.gripsOn(pile));
</script>

<Dialog title={nameOfPile(scene.game.rules, pile)} onclose={() => (hand.opened = undefined)}>
  {#if hidden > 0}<p>{t('faceDown', { count: hidden })}</p>{/if}
  <div>
    {#each cards as card, index (card.id)}
      {const grip = $derived(grips.find((candidate) => candidate.index === index))}
      {#if card.face !== undefined}
        <button
          type="button"
          aria-label={nameOfCard(card)}
          aria-disabled={!grip}
          onclick={() => grip && hand.hold(grip, { choosing: true })}
        >
          <Card face={card.face} width={52} />
        </button>
      {/if}
    {/each}
  </div>
</Dialog>

<style>
  div {
    display: flex;
    flex-wrap: wrap;
    gap: 0.625rem;
    padding-top: 0.25rem;
  }

  button {
    padding: 0;
    border: 0;
    border-radius: 4px;
    background: none;
  }

  [aria-disabled='false'] {
    box-shadow: 0 0 0 3px var(--brass-deep);
    cursor: pointer;
  }
</style>
