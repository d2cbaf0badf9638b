// A day's deals are numbered after its date: 20261225, and then 120261225, 220261225… where that one will not do.

const DAYS = 10 ** 8;

/** The day on the calendar where the player is, as the number YYYYMMDD. Hours play no part, so nor do clock changes. */
export function dayOf(moment: Date): number {
  return 10_000 * moment.getFullYear() + 100 * (moment.getMonth() + 1) + moment.getDate();
}

export function dealsOfDay(day: number): number[] {
  return Array.from({ length: 10 }, (_, attempt) => attempt * DAYS + day);
}

/** The day that a deal is numbered after, if any. */
export function dayOfDeal(deal: number): number | undefined {
  const day = deal % DAYS;
  return deal < 10 * DAYS && day >= 20_000_101 && addDays(day, 0) === day ? day : undefined;
}

/** Noon of that day where the player is. */
export function dateOf(day: number): Date {
  return new Date(Math.floor(day / 10_000), (Math.floor(day / 100) % 100) - 1, day % 100, 12);
}

export function addDays(day: number, days: number): number {
  const date = dateOf(day);
  date.setDate(date.getDate() + days);
  return dayOf(date);
}

export function daysBetween(first: number, second: number): number {
  return Math.round((dateOf(second).getTime() - dateOf(first).getTime()) / 86_400_000);
}
