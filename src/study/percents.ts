import { winInterval, type Tally, type TrialOutcome } from './tally.ts';

/** The interval is at least this many times its last digit wide, so that rounding adds little to it. */
const LEAST_STEPS_ACROSS = 10;

export type Percents = Record<TrialOutcome | 'interval', string>;

/**
 * A tally's shares and interval for people. The interval is rounded outwards, so it never claims more than was
 * measured, and there are as many decimals as it takes for 0% to mean none and 100% all.
 */
export function percentsOf(tally: Tally): Percents {
  const deals = Math.max(1, tally.won + tally.lost + tally.unknown);
  const [won, lost, unknown] = [tally.won, tally.lost, tally.unknown].map((count) => count / deals);
  const [low, high] = winInterval(tally);
  const mustShow = [won, lost, unknown, low, 1 - high, (high - low) / LEAST_STEPS_ACROSS];
  const finest = Math.min(...mustShow.filter((share) => share > 0));
  let decimals = 1;
  while (finest * 100 * 10 ** decimals < 1) decimals++;

  const print = (share: number, round = Math.round): string =>
    `${(round(share * 100 * 10 ** decimals) / 10 ** decimals).toFixed(decimals)}%`;
  return {
    won: print(won),
    lost: print(lost),
    unknown: print(unknown),
    interval: `${print(low, Math.floor)} to ${print(high, Math.ceil)}`,
  };
}
