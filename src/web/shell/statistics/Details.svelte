<!-- All that lies below the figures. -->
<script lang="ts">
  import { statisticsTexts } from '../../../i18n/statistics.ts';
  import { isBetweenTwo, type Summary } from '../../../records/summary.ts';
  import Backup from '../pages/Backup.svelte';
  import { translator } from '../words.ts';
  import ByGame from './ByGame.svelte';
  import History from './History.svelte';
  import Trend from './Trend.svelte';

  interface Props {
    games: readonly Summary[];
    ofOneGame: boolean;
    onchoose: (game: string) => void;
  }

  const { games, ofOneGame, onchoose }: Props = $props();
  const t = translator(statisticsTexts);
  const mine = $derived(games.filter((game) => !isBetweenTwo(game)));
</script>

{#if mine.length > 1}
  <section>
    <h2>{t('overTime')}</h2>
    <Trend games={mine} {ofOneGame} />
  </section>
{/if}
{#if games.length > 0}
  {#if !ofOneGame}
    <section>
      <h2>{t('byGame')}</h2>
      <ByGame {games} {onchoose} />
    </section>
  {/if}
  <section>
    <h2>{t('recent')}</h2>
    <History {games} />
  </section>
{/if}
<section>
  <h2>{t('backup')}</h2>
  <Backup />
</section>

<style>
  section {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    gap: 0.625rem;
    margin-top: 2rem;
  }

  h2 {
    color: var(--accent);
    font-size: 1.25rem;
  }
</style>
