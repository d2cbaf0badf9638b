<!-- Today's deals on the home screen, with the streak and the way to the calendar. -->
<script lang="ts">
  import ChevronRight from '@lucide/svelte/icons/chevron-right';
  import { dateOf } from '../../core/calendar.ts';
  import { dailyTexts } from '../../i18n/daily.ts';
  import { gamesByDay, streaksOf } from '../../records/daily.ts';
  import type { Summary } from '../../records/summary.ts';
  import { isoDate, locale } from '../shell/formats.ts';
  import { translator } from '../shell/words.ts';
  import DealsOfDay from './DealsOfDay.svelte';
  import { today } from './today.ts';

  const { summaries }: { summaries: readonly Summary[] } = $props();
  const t = translator(dailyTexts);
  const id = $props.id();
  const day = $derived(today());
  const date = $derived(dateOf(day));
  const streak = $derived(streaksOf(summaries, day).present);
</script>

<section class="plaque" aria-labelledby={id}>
  <a href="#/daily">
    <time class="paper" datetime={isoDate(date)}>
      <span>{date.toLocaleDateString(locale(), { month: 'short' })}</span>
      <b>{date.getDate()}</b>
    </time>
    <div>
      <h2 {id}>{t('today')}</h2>
      <p class={{ streak }}>{streak > 0 ? t('streak', { count: streak }) : t('noStreak')}</p>
    </div>
    <span class="more"><span>{t('calendar')}</span><ChevronRight size={20} /></span>
  </a>
  <DealsOfDay {day} games={gamesByDay(summaries).get(day)} />
</section>

<style>
  section {
    display: grid;
    gap: 0.625rem;
    padding: 0.625rem;
  }

  a {
    display: grid;
    grid-template-columns: auto 1fr auto;
    gap: 0.75rem;
    align-items: center;
    border-radius: var(--radius);
    color: inherit;
    text-decoration: none;
  }

  time {
    display: grid;
    width: 2.75rem;
    overflow: hidden;
    border-radius: 7px;
    box-shadow: var(--shadow);
    text-align: center;
  }

  time span {
    background: #a32a20;
    color: white;
    font-size: 0.6875rem;
    font-weight: 600;
    text-transform: uppercase;
  }

  b {
    font: 600 1.25rem/1.4 var(--font-title);
    font-variant-numeric: lining-nums;
  }

  h2 {
    font-size: 1.125rem;
  }

  p,
  .more {
    margin: 0;
    color: var(--text-soft);
    font-size: 0.8438rem;
    line-height: 1.3;
  }

  .streak {
    color: var(--accent);
    font-weight: 600;
  }

  .more {
    display: flex;
    align-items: center;
  }

  @media (width < 360px) {
    .more span {
      display: none;
    }
  }
</style>
