<!-- The screen at #/daily, or #/daily/YYYYMMDD: a month of daily deals with a mark for each day. -->
<script lang="ts">
  import ChevronLeft from '@lucide/svelte/icons/chevron-left';
  import ChevronRight from '@lucide/svelte/icons/chevron-right';
  import { addDays, dateOf, dayOfDeal } from '../../core/calendar.ts';
  import { dailyTexts } from '../../i18n/daily.ts';
  import { gamesByDay, markOf, streaksOf, type Mark } from '../../records/daily.ts';
  import type { Summary } from '../../records/summary.ts';
  import { locale } from '../shell/formats.ts';
  import { router } from '../shell/router.svelte.ts';
  import IconButton from '../shell/ui/IconButton.svelte';
  import Page from '../shell/ui/Page.svelte';
  import { translator } from '../shell/words.ts';
  import { storageChanges } from '../storage/changes.svelte.ts';
  import { listSummaries } from '../storage/records.ts';
  import DayMark from './DayMark.svelte';
  import DealsOfDay from './DealsOfDay.svelte';
  import { today } from './today.ts';

  const A_MONDAY = 20240101;
  const KEY: readonly Mark[] = [
    { kind: 'unhelped', late: false },
    { kind: 'won', late: false },
    { kind: 'tried', late: false },
    { kind: 'won', late: true },
  ];

  const t = translator(dailyTexts);
  let summaries = $state.raw<readonly Summary[]>([]);
  let asked = $derived(dayOfDeal(Number(router.route.parts[0])));
  const now = $derived(today());
  const chosen = $derived(Math.min(asked ?? now, now));
  const first = $derived(chosen - (chosen % 100) + 1);
  const days = $derived(
    Array.from({ length: 31 }, (_, index) => first + index).filter((day) => addDays(day, 0) === day),
  );
  const byDay = $derived(gamesByDay(summaries));
  const streaks = $derived(streaksOf(summaries, now));

  $effect(() => {
    void storageChanges.count;
    void listSummaries().then((all) => (summaries = all));
  });

  function format(day: number, options: Intl.DateTimeFormatOptions): string {
    return dateOf(day).toLocaleDateString(locale(), options);
  }

  /** The address keeps the day, so that Back from its game comes here again. */
  function choose(day: number): void {
    asked = day;
    router.describe(`#/daily/${day}`);
  }
</script>

<Page title={t('title')}>
  <div class="calendar">
    <dl>
      <div>
        <dt class="caption">{t('presentStreak')}</dt>
        <dd data-figure="streak">{streaks.present}</dd>
      </div>
      <div>
        <dt class="caption">{t('longestStreak')}</dt>
        <dd data-figure="longestStreak">{streaks.longest}</dd>
      </div>
    </dl>
    <div class="month">
      <IconButton icon={ChevronLeft} label={t('previousMonth')} onclick={() => choose(addDays(first, -1))} />
      <h2 aria-live="polite">{format(first, { month: 'long', year: 'numeric' })}</h2>
      <IconButton
        icon={ChevronRight}
        label={t('nextMonth')}
        disabled={days.includes(now)}
        onclick={() => choose(addDays(first, days.length))}
      />
    </div>
    <div class="days">
      {#each { length: 7 }, index (index)}
        <span class="caption" aria-hidden="true">{format(A_MONDAY + index, { weekday: 'short' })}</span>
      {/each}
      {#each days as day (day)}
        <button
          type="button"
          style:grid-column={((dateOf(day).getDay() + 6) % 7) + 1}
          data-day={day}
          aria-pressed={day === chosen}
          aria-current={day === now ? 'date' : undefined}
          disabled={day > now}
          onclick={() => choose(day)}
        >
          <span>{day % 100}<span class="visually-hidden">{` ${format(day, { month: 'long' })}`}</span></span>
          <DayMark mark={markOf(byDay.get(day))} />
        </button>
      {/each}
    </div>
    <h3>{format(chosen, { weekday: 'long', day: 'numeric', month: 'long' })}</h3>
    <DealsOfDay day={chosen} games={byDay.get(chosen)} />
    <ul>
      {#each KEY as mark (mark)}<li><DayMark {mark} silent />{t(mark.late ? 'late' : mark.kind)}</li>{/each}
    </ul>
    <p>{t('note')}</p>
  </div>
</Page>

<style>
  .calendar {
    display: grid;
    gap: 0.625rem;
    max-width: 30rem;
    margin: 0 auto;
  }

  dl {
    display: flex;
    justify-content: space-around;
    margin: 0;
    text-align: center;
  }

  dd {
    margin: 0;
    color: var(--accent);
    font: 600 1.75rem/1.2 var(--font-title);
    font-variant-numeric: lining-nums;
  }

  .month {
    display: flex;
    align-items: center;
    justify-content: space-between;
    border-top: 1px solid var(--line);
  }

  h2 {
    font-size: 1.25rem;
  }

  h3 {
    font-size: 1.0625rem;
  }

  .days {
    display: grid;
    grid-template-columns: repeat(7, minmax(0, 1fr));
    /* Into the sheet's padding, so that a day is wide enough for a finger. */
    margin: 0 -1rem;
    text-align: center;
  }

  button {
    position: relative;
    display: grid;
    grid-template-rows: 1.25rem 20px;
    justify-items: center;
    padding: 0.1875rem 0 0.3125rem;
    border: 0;
    border-radius: var(--radius);
    outline-offset: -2px;
    background: none;
    color: var(--text);
    font-size: 0.9375rem;
    font-variant-numeric: tabular-nums;
    cursor: pointer;
  }

  button:disabled {
    opacity: 0.4;
    cursor: default;
  }

  [aria-current] {
    color: var(--accent);
    font-weight: 700;
  }

  [aria-pressed='true'] {
    background: var(--wash);
    box-shadow: inset 0 0 0 1.5px var(--accent);
  }

  ul {
    display: flex;
    flex-wrap: wrap;
    gap: 0.25rem 1rem;
    margin: 0.5rem 0 0;
    padding: 0;
  }

  li {
    display: flex;
    gap: 0.375rem;
    align-items: center;
  }

  li,
  p {
    margin: 0;
    color: var(--text-soft);
    font-size: 0.8125rem;
  }
</style>
