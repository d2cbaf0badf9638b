<!-- @component The player's hand, or both after a split, with the card that waits. -->
<script lang="ts">
  import Eye from '@lucide/svelte/icons/eye';
  import Turn from '@lucide/svelte/icons/flip-horizontal-2';
  import { tableTexts } from '../../i18n/vingt-et-un-table.ts';
  import { handTally, resultOf } from '../../vingt-et-un/state.ts';
  import Button from '../shell/ui/Button.svelte';
  import { translator } from '../shell/words.ts';
  import { flight } from './flight.ts';
  import { knownWorth, worthOf } from './narration.ts';
  import OwnCard from './OwnCard.svelte';
  import type { Player } from './player.ts';
  import { drawNumber, roundKey, spreadOut } from './rows.ts';
  import type { Scene } from './scene.svelte.ts';
  import Worth from './Worth.svelte';

  interface Props {
    scene: Scene;
    player: Player;
    cardWidth: number;
  }

  const { scene, player, cardWidth }: Props = $props();
  const t = translator(tableTexts);
  let room = $state(0);

  const told = $derived(scene.told);
  const isSplit = $derived(told.hands.length > 1);
  const width = $derived(isSplit ? Math.min(cardWidth, room / 5) : cardWidth);
  const ownTurn = $derived(scene.isPlayable && (told.phase === 'stake' || told.phase === 'player'));
  /** Lifting the second card turns the loose chips into the stake, and the card must stay under the finger. */
  const hasStake = $derived(scene.wager.loose.length > 0 || scene.state.phase !== 'stake');
  const cardWaits = $derived(
    !told.resigned && (told.phase === 'player' || (told.phase === 'stake' && hasStake)),
  );

  /** Each hand is a group, and the waiting card one of its own behind the hand in play. */
  const groups = $derived(
    told.hands.flatMap(({ cards }, hand) => {
      const held = {
        hand,
        first: 0,
        cards: cards.length,
        spread: cardWaits && hand !== told.active ? 0.6 : 1,
      };
      return cardWaits && hand === told.active ? [held, { ...held, first: cards.length, cards: 1 }] : [held];
    }),
  );

  const places = $derived(
    spreadOut(groups, width, room).flatMap((edges, group) =>
      edges.map((left, offset) => {
        const { hand, first } = groups[group];
        const index = first + offset;
        return {
          key: `${roundKey(told)}/${drawNumber(told, hand, index)}`,
          hand,
          index,
          left,
          waits: first > 0,
        };
      }),
    ),
  );

  function beckons({ hand, index, waits }: (typeof places)[number]): boolean {
    if (!ownTurn || hand !== told.active) return false;
    if (waits) return scene.unknown.length === 0 && scene.wager.hasAdded;
    return told.hands[hand].cards[index].face === scene.unknown[0];
  }
</script>

<section aria-label={t('yourHand')} bind:clientWidth={room}>
  <div class="row" style:height="{cardWidth * 1.4}px">
    {#each room > 0 ? places : [] as place (place.key)}
      {const { hand, index, left, waits } = $derived(place)}
      {const card = $derived(scene.state.hands[hand]?.cards[index])}
      <div
        class={['place', { waits: waits && !card, resting: isSplit && ownTurn && hand !== told.active }]}
        style:translate="{left}px"
        in:flight={{ place: 'pack', delay: index === 0 ? 180 : 0 }}
        out:flight={{ place: 'pack' }}
      >
        <OwnCard
          {scene}
          {player}
          {card}
          {width}
          number={index + 1}
          exposed={resultOf(told.hands[hand], told) !== undefined}
          beckons={beckons(place)}
        />
      </div>
    {/each}
  </div>

  <div class="tools">
    {const mayLift = $derived(ownTurn && player.cardToShow !== undefined)}
    <Button
      variant="quiet"
      icon={Eye}
      aria-disabled={!mayLift}
      aria-keyshortcuts="L"
      onclick={() => mayLift && player.look()}
    >
      <span class={{ 'visually-hidden': isSplit }}>{t('look')}</span>
    </Button>
    <span class="worths" data-reading="hand">
      {#each told.hands as hand, index (index)}
        {const result = $derived(resultOf(hand, told))}
        <Worth
          text={result === undefined
            ? knownWorth(hand, scene.looked)
            : worthOf(handTally(hand), { final: true })}
          lit={result === undefined ? isSplit && ownTurn && index === told.active : result > 0}
        />
      {/each}
    </span>
    <Button
      variant="quiet"
      icon={Turn}
      title={t('showNote')}
      aria-disabled={!mayLift}
      aria-keyshortcuts="V"
      onclick={() => player.show(player.cardToShow)}
    >
      <span class={{ 'visually-hidden': isSplit }}>{t('show')}</span>
    </Button>
  </div>
</section>

<style>
  section {
    grid-area: hands;
  }

  .row {
    position: relative;
  }

  .place {
    position: absolute;
    bottom: 0;
    left: 50%;
    transition:
      translate var(--move) var(--ease),
      rotate var(--move) var(--ease),
      filter var(--move);
  }

  .place:has(:global(.curled)) {
    z-index: 3;
  }

  .waits {
    rotate: 4deg;
    filter: brightness(0.88);
  }

  .resting {
    filter: brightness(0.75);
  }

  .tools {
    display: grid;
    grid-template-columns: 1fr auto 1fr;
    align-items: center;
    justify-content: center;
    margin-block: var(--around-tools, 4px 0);
  }

  .tools > :global(.button) {
    justify-self: start;
    padding-inline: 0.625rem;
    color: var(--text-soft);
    font-size: 0.8125rem;
    font-weight: 500;
  }

  .tools > :global(.button:first-child) {
    justify-self: end;
  }

  .worths {
    display: flex;
    gap: 0.375rem;
    margin-inline: 0.25rem;
  }
</style>
