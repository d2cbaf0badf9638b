<script lang="ts">
  import { statisticsTexts } from '../../../i18n/statistics.ts';
  import { foldStatistics, groupByGame, latestTitle } from '../../../records/statistics.ts';
  import type { Summary } from '../../../records/summary.ts';
  import { formatCount, formatShare } from '../formats.ts';
  import { localized, translator } from '../words.ts';

  const { games, onchoose }: { games: readonly Summary[]; onchoose: (game: string) => void } = $props();
  const t = translator(statisticsTexts);
  const rows = $derived(
    [...groupByGame(games)]
      .map(([game, group]) => ({ game, title: latestTitle(group), ...foldStatistics(group) }))
      .filter(({ played }) => played > 0)
      .sort((one, other) => other.played - one.played),
  );
</script>

<table>
  <thead>
    <tr>
      {#each ['game', 'played', 'won', 'rate'] as const as column (column)}
        <th class="caption" scope="col">{t(column)}</th>
      {/each}
    </tr>
  </thead>
  <tbody>
    {#each rows as { game, title, played, won } (game)}
      <tr>
        <th scope="row"><button type="button" onclick={() => onchoose(game)}>{localized(title)}</button></th>
        <td>{formatCount(played)}</td>
        <td>{formatCount(won)}</td>
        <td>{formatShare(won, played)}</td>
      </tr>
    {/each}
  </tbody>
</table>

<style>
  table {
    width: 100%;
    border-collapse: collapse;
    font-variant-numeric: tabular-nums;
  }

  th,
  td {
    padding: 0 0 0 0.5rem;
    border-bottom: 1px solid var(--line);
    text-align: end;
  }

  th:first-child {
    padding: 0;
    text-align: start;
  }

  button {
    width: 100%;
    min-height: var(--control);
    padding: 0;
    border: 0;
    background: none;
    font: 600 1rem/1.2 var(--font-title);
    overflow-wrap: anywhere;
    text-align: start;
    cursor: pointer;
  }

  button:hover {
    color: var(--accent);
    text-decoration: underline;
  }
</style>
