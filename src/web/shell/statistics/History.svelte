<script lang="ts">
  import { statisticsTexts } from '../../../i18n/statistics.ts';
  import { isBetweenTwo, type Summary } from '../../../records/summary.ts';
  import { locale } from '../formats.ts';
  import Button from '../ui/Button.svelte';
  import GameLink from '../ui/GameLink.svelte';
  import { translator } from '../words.ts';

  const { games }: { games: readonly Summary[] } = $props();
  const t = translator(statisticsTexts);
  const dates = $derived(new Intl.DateTimeFormat(locale(), { dateStyle: 'medium' }));
  let shown = $state(8);
</script>

<p>{t('recentNote')}</p>
<ul>
  {#each games.slice(-shown).reverse() as summary (summary.id)}
    <li>
      <GameLink {summary}>
        {const { standing } = $derived(summary)}
        {const hasWinner = $derived(isBetweenTwo(summary) && (standing === 'won' || standing === 'lost'))}
        <span class={['end', !hasWinner && standing]}>
          <span>
            {hasWinner ? t('playerWon', { player: standing === 'won' ? 1 : 2 }) : t(`standing_${standing}`)}
          </span>
          <small>{dates.format(summary.at)}</small>
        </span>
      </GameLink>
    </li>
  {/each}
</ul>
{#if shown < games.length}<Button onclick={() => (shown *= 3)}>{t('showMore')}</Button>{/if}

<style>
  p,
  small {
    margin: 0;
    color: var(--text-soft);
    font-size: 0.8125rem;
  }

  ul {
    margin: 0 -0.5rem;
    padding: 0;
    list-style: none;
  }

  .end {
    display: grid;
    font-size: 0.9375rem;
    line-height: 1.35;
    text-align: end;
  }

  .won span {
    color: var(--ink-good);
    font-weight: 600;
  }
</style>
