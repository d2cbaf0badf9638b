<script lang="ts">
  import { statisticsTexts } from '../../../i18n/statistics.ts';
  import { trend, trendWindow, type MEASURES } from '../../../records/statistics.ts';
  import type { Summary } from '../../../records/summary.ts';
  import { formatCount, formatDuration, formatShare, locale, NO_FIGURE } from '../formats.ts';
  import { isDark } from '../settings.svelte.ts';
  import Segments from '../ui/Segments.svelte';
  import { translator } from '../words.ts';

  const { games, ofOneGame }: { games: readonly Summary[]; ofOneGame: boolean } = $props();
  const t = translator(statisticsTexts);
  const FORMATS = {
    wins: (value: number) => formatShare(value, 100),
    score: formatCount,
    time: formatDuration,
  };

  let chosen = $state<keyof typeof MEASURES>('wins');
  let width = $state(0);
  const measure = $derived(ofOneGame ? chosen : 'wins');
  const points = $derived(trend(games, measure));
  const description = $derived.by(() => {
    const figures = points.flatMap(({ value }) => (value === null ? [] : FORMATS[measure](value)));
    return t('trendNow', {
      measure: t(measure),
      first: figures[0] ?? NO_FIGURE,
      last: figures.at(-1) ?? NO_FIGURE,
    });
  });
</script>

{#if ofOneGame}
  <Segments
    label={t('measure')}
    values={['wins', 'score', 'time']}
    nameOf={(name) => t(name)}
    bind:value={chosen}
  />
{/if}
<div class="chart" role="img" aria-label={description} bind:clientWidth={width}>
  {#await import('./plot.ts') then { plot }}
    <!-- A canvas takes its colours once. -->
    {#key isDark()}
      <div
        {@attach plot(points, {
          width,
          locale: locale(),
          format: FORMATS[measure],
          percent: measure === 'wins',
        })}
      ></div>
    {/key}
  {/await}
</div>
<p>{t('trend', { count: trendWindow(games.length) })}</p>

<style>
  .chart {
    height: 200px;
    overflow: hidden;
  }

  p {
    margin: 0;
    color: var(--text-soft);
    font-size: 0.8125rem;
  }
</style>
