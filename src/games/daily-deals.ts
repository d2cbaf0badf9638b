// The deal of a day is looked up and never searched for, so it is the same on every machine and under every solver.
import { daysBetween, dealsOfDay } from '../core/calendar.ts';
import fixed from './daily-deals.json';

export interface DailyDeal {
  readonly deal: number;
  /** False where nobody has looked, or no win was found. */
  readonly winnable: boolean;
}

/** For each game a digit a day: which of `dealsOfDay` was the first that the solver won. */
const CHOICES: Readonly<Partial<Record<string, string>>> = fixed.choices;

/** `day` is YYYYMMDD. For other games and days than those in the table, that is the deal. */
export function dailyDeal(game: string, day: number): DailyDeal {
  const choice = Number.parseInt(CHOICES[game]?.[daysBetween(fixed.firstDay, day)] ?? '');
  return { deal: dealsOfDay(day)[choice] ?? day, winnable: choice >= 0 };
}
