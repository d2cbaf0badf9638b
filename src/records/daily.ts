// The calendar of daily deals. It follows from the records alone, so a backup carries it.
import { addDays, dayOf, dayOfDeal } from '../core/calendar.ts';
import { groupBy } from '../core/lists.ts';
import type { Summary } from './summary.ts';

/** The best first. */
const MARKS = ['unhelped', 'won', 'tried'] as const;

export interface Mark {
  readonly kind: (typeof MARKS)[number];
  /** It was not earned on its day. */
  readonly late: boolean;
}

/** The games of daily deals, by the day that they belong to. */
export function gamesByDay(summaries: readonly Summary[]): Map<number | undefined, Summary[]> {
  const daily = summaries.filter(({ deal }) => deal !== undefined && dayOfDeal(deal) !== undefined);
  return groupBy(daily, ({ deal = 0 }) => dayOfDeal(deal));
}

/** The best that games of one day's deals have come to. */
export function markOf(games: readonly Summary[] = []): Mark | undefined {
  const rank = ({ kind, late }: Mark): number => 2 * MARKS.indexOf(kind) + Number(late);
  return games
    .filter(
      ({ counted, standing, practice, moves }) =>
        counted || (standing === 'playing' && !practice && moves > 0),
    )
    .map((game): Mark => {
      const kind = game.standing !== 'won' ? 'tried' : game.helped ? 'won' : 'unhelped';
      return { kind, late: isLate(game) };
    })
    .sort((one, other) => rank(one) - rank(other))
    .at(0);
}

/** Days in a row on which a deal of that day was won. Today's is not missed until it is over. */
export function streaksOf(
  summaries: readonly Summary[],
  today: number,
): { present: number; longest: number } {
  const wins = summaries.filter((game) => game.counted && game.standing === 'won' && !isLate(game));
  const days = [...gamesByDay(wins).keys()].flatMap((day) => (day && day <= today ? day : []));
  const runs = new Map<number, number>();
  for (const day of days.sort((a, b) => a - b)) runs.set(day, (runs.get(addDays(day, -1)) ?? 0) + 1);
  return {
    present: runs.get(today) ?? runs.get(addDays(today, -1)) ?? 0,
    longest: Math.max(0, ...runs.values()),
  };
}

/** A game that runs past midnight belongs to the day on which it began. */
function isLate({ deal = 0, at, startedAt = at }: Summary): boolean {
  const [day, began, ended] = [dayOfDeal(deal) ?? 0, dayOf(new Date(startedAt)), dayOf(new Date(at))];
  return ended !== day && (began !== day || ended !== addDays(day, 1));
}
