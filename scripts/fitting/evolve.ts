import type { Random } from '../../src/core/random.ts';

export type Numbers = Readonly<Record<string, number>>;

/** For each number, where the search begins and how far a first trial may stray from that. */
export type Guess = Readonly<Record<string, readonly [start: number, spread: number]>>;

export function around(start: number, spread: number, names: string): Guess {
  return Object.fromEntries(names.split(' ').map((name) => [name, [start, spread]]));
}

const PAIRS = 5;
const LAST_SPREAD = 0.4;

/**
 * An evolution strategy. Each generation tries opposite steps from its centre, all on the same fresh deals, and moves
 * towards the better half. Lower losses are better.
 */
export function evolve(
  guess: Guess,
  generations: number,
  random: Random,
  lossOf: (numbers: Numbers, generation: number) => number,
): Numbers {
  const names = Object.keys(guess);
  const named = (values: readonly number[]): Numbers =>
    Object.fromEntries(names.map((name, index) => [name, Math.round(10 * values[index]) / 10]));
  let centre = names.map((name) => guess[name][0]);
  for (let generation = 0; generation < generations; generation++) {
    const reach = 1 - ((1 - LAST_SPREAD) * generation) / generations;
    const trials = Array.from({ length: PAIRS }).flatMap(() => {
      const step = names.map((name) => (reach * guess[name][1] * (random.below(2001) - 1000)) / 1000);
      return [1, -1].map((sign) => centre.map((value, index) => value + sign * step[index]));
    });
    const best = trials
      .map((values) => ({ values, loss: lossOf(named(values), generation) }))
      .sort((a, b) => a.loss - b.loss)
      .slice(0, PAIRS);
    centre = centre.map((_, index) => best.reduce((sum, { values }) => sum + values[index], 0) / PAIRS);
  }
  return named(centre);
}
