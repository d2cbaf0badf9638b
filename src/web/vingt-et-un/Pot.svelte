<!-- @component The middle of the table: the pack, the stakes in their ring, and loose chips beside it. -->
<script lang="ts">
  import { formatGain } from '../../i18n/vingt-et-un.ts';
  import { tableTexts } from '../../i18n/vingt-et-un-table.ts';
  import { isPaid, resultOf, roundGain } from '../../vingt-et-un/state.ts';
  import { settings } from '../shell/settings.svelte.ts';
  import { translator } from '../shell/words.ts';
  import PackPile from './PackPile.svelte';
  import { layPile } from './piles.ts';
  import type { Player } from './player.ts';
  import type { Scene } from './scene.svelte.ts';
  import TableChip from './TableChip.svelte';

  interface Props {
    scene: Scene;
    player: Player;
    chipSize: number;
    /** A chip is being carried here. */
    lit: boolean;
  }

  const { scene, player, chipSize, lit }: Props = $props();
  const t = translator(tableTexts);
  const RING_PADDING = 12;
  let width = $state(0);

  const { told, wager } = $derived(scene);
  const staking = $derived(scene.state.phase === 'stake');
  const ring = $derived(Math.min(width * 0.5, chipSize * 5.4));
  const side = $derived(Math.min((width - ring) / 2, chipSize * 3.2));
  /** A bust hand's stake leaves the ring with its chips, once the bust has been told. */
  const stakes = $derived(
    staking
      ? [wager.looseAmount]
      : scene.state.hands.flatMap(({ stake }, index) => (resultOf(told.hands[index], told) ? [] : stake)),
  );
  const showsGain = $derived(isPaid(told) && told.phase !== 'stake');

  const laid = $derived.by(() => {
    const share = ring / wager.piles.length;
    const fixed = wager.piles.flatMap((pile, hand) =>
      layPile(pile, (hand + 0.5) * share - ring / 2, share - RING_PADDING, chipSize),
    );
    const loose = layPile(
      wager.loose,
      staking ? 0 : (ring + side) / 2,
      staking ? ring - RING_PADDING : side - RING_PADDING,
      chipSize,
    );
    return [...fixed, ...loose];
  });
</script>

<section
  aria-label={t('middle')}
  data-spot="pot"
  bind:clientWidth={width}
  style:grid-template-columns="{side}px {ring}px {side}px"
>
  <PackPile state={scene.state} width={chipSize} />

  <div class={['ring', { lit }]}>
    {#if showsGain}
      <strong class={{ won: roundGain(told) > 0 }}>{formatGain(roundGain(told), settings.language)}</strong>
    {:else if staking && stakes[0] === 0}
      <span class="inscription" aria-hidden="true">Vingt et Un</span>
    {/if}
  </div>
  {#if stakes[0] > 0}
    <p class="caption stake" data-reading="stake">{t('stakeOf', { amount: stakes.join(' + ') })}</p>
  {/if}
  {#if !staking && wager.looseAmount > 0}
    <p class="caption loose" data-reading="loose">
      {t(wager.hasAdded ? 'offered' : 'credit', { amount: wager.looseAmount })}
    </p>
  {/if}

  {#each width > 0 ? laid : [] as chip (chip.piece)}
    <TableChip
      {chip}
      size={chipSize}
      ontakeback={chip.isTop && wager.loose.includes(chip.piece)
        ? () => player.takeBackChip(chip.piece)
        : undefined}
    />
  {/each}
</section>

<style>
  section {
    position: relative;
    display: grid;
    grid-area: pot;
    grid-template-rows: calc(var(--chip) * var(--ring-height, 1.75));
    place-items: center;
    align-content: center;
    justify-content: center;
    padding-bottom: var(--below-ring, 0);
  }

  .ring {
    display: grid;
    grid-area: 1 / 2;
    place-items: center;
    width: 100%;
    height: 100%;
    border: 1.5px solid color-mix(in srgb, var(--brass) 55%, transparent);
    border-radius: 999px;
    outline: 1px solid color-mix(in srgb, var(--brass) 22%, transparent);
    outline-offset: -6px;
    background: rgb(0 0 0 / 0.12);
    transition: box-shadow var(--quick);
  }

  .lit {
    box-shadow:
      0 0 0 2px var(--brass),
      0 0 24px color-mix(in srgb, var(--brass) 50%, transparent);
  }

  .inscription {
    color: var(--brass);
    font: italic calc(var(--chip) * 0.42) var(--font-title);
    letter-spacing: 0.04em;
  }

  strong {
    font: 600 calc(var(--chip) * 0.8) var(--font-title);
    font-variant-numeric: lining-nums;
    animation: rise var(--move) var(--move) backwards;
  }

  /* The winnings lie here first. */
  .won {
    color: var(--brass);
    animation-delay: calc(var(--move) * 6);
  }

  p {
    z-index: 90;
    align-self: end;
    margin: 0 0 -0.5rem;
    padding: 1px 0.5rem;
    border-radius: 1rem;
    background: var(--rail);
    font-size: min(3cqw, 0.6875rem);
    letter-spacing: 0.03em;
    white-space: nowrap;
    pointer-events: none;
  }

  .stake {
    grid-area: 1 / 2;
  }

  .loose {
    grid-area: 1 / 3;
  }

  @container (width < 420px) {
    .loose {
      justify-self: end;
    }
  }
</style>
