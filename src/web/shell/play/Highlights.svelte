<!-- What was special about a game that has ended. -->
<script lang="ts">
  import Award from '@lucide/svelte/icons/award';
  import { resultTexts } from '../../../i18n/results.ts';
  import { markOf, streaksOf } from '../../../records/daily.ts';
  import { highlightsOf } from '../../../records/highlights.ts';
  import type { GameRecord } from '../../../records/record.ts';
  import { dayOfResult } from '../../daily/result-line.ts';
  import { listSummaries } from '../../storage/records.ts';
  import { translator } from '../words.ts';

  interface Line {
    kind: Parameters<typeof t>[0];
    count?: number;
  }

  const { record }: { record: GameRecord } = $props();
  const t = translator(resultTexts);

  async function linesFor(ended: GameRecord): Promise<Line[]> {
    const all = await listSummaries();
    const own = all.find(({ id }) => id === ended.id);
    const lines: Line[] = highlightsOf(
      ended.id,
      all.filter(({ game }) => game === own?.game),
    );
    const day = dayOfResult(ended);
    if (!day || own?.standing !== 'won') return lines;
    const count = markOf([own])?.late ? 0 : streaksOf(all, day).present;
    return [count > 1 ? { kind: 'dayStreak', count } : { kind: 'dailyWon' }, ...lines];
  }
</script>

{#await linesFor(record) then lines}
  {#if lines.length > 0}
    <ul>
      {#each lines as { kind, count = 0 } (kind)}<li><Award size={16} />{t(kind, { count })}</li>{/each}
    </ul>
  {/if}
{/await}

<style>
  ul {
    display: flex;
    flex-wrap: wrap;
    gap: 0.25rem 0.375rem;
    margin: 0;
    padding: 0;
  }

  li {
    display: flex;
    gap: 0.25rem;
    align-items: center;
    padding: 0.1875rem 0.625rem 0.1875rem 0.375rem;
    border-radius: 1rem;
    background: color-mix(in srgb, var(--brass) 28%, transparent);
    font-size: 0.8125rem;
    font-weight: 600;
  }
</style>
