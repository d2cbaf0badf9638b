import { dayOfDeal } from '../../core/calendar.ts';
import { dailyDeal } from '../../games/daily-deals.ts';
import { listSummaries } from '../storage/records.ts';

/** Outside the table of daily deals, one of the day's numbers that the player has played stays that day's deal. */
export async function dealOfDay(game: string, day: number): Promise<number> {
  const { deal, winnable } = dailyDeal(game, day);
  if (winnable) return deal;
  return (await listSummaries(game)).findLast((played) => dayOfDeal(played.deal ?? 0) === day)?.deal ?? deal;
}
