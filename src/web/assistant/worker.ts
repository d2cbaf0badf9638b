// The solver and the fair player, off the main thread.
import { expose } from 'comlink';
import type { Advice, Solution } from '../../core/game.ts';
import { unwrap } from '../../core/result.ts';
import { parsePatience, type PatienceGame } from '../../patience/game.ts';
import type { PatienceState } from '../../patience/state.ts';
import { advisePatience } from '../../solver/fair/advise.ts';
import { isStuck } from '../../solver/fair/stuck.ts';
import { narrowDown, type Review } from '../../solver/review.ts';
import { Solver } from '../../solver/solver.ts';
import { findWinnableDeal, type Difficulty, type WinnableDeal } from '../../solver/winnable-deals.ts';
import { HINT_BUDGET, MEMORY_MIB, REVIEW_MS, STUCK_BUDGET } from './budgets.ts';
import { randomDeal } from '../shell/play/random-deal.ts';

/** A game as it can be sent to a worker. */
export interface RuleText {
  readonly text: string;
  readonly variant: string | undefined;
}

let last: PatienceGame | undefined;
/** Kept with its game, so that it builds on what it has found and proved. */
let solver: Solver | undefined;

function gameOf({ text, variant }: RuleText): PatienceGame {
  if (last?.text === text && last.rules.variant === variant) return last;
  solver = undefined;
  return (last = unwrap(parsePatience(text, variant)));
}

function* randomDealsFor(ms: number): Generator<number> {
  const end = performance.now() + ms;
  while (performance.now() < end) yield randomDeal();
}

function solve(rules: RuleText, state: PatienceState, ms: number): Solution {
  const game = gameOf(rules);
  return (solver ??= new Solver(game)).solve(state, { ms, memoryMiB: MEMORY_MIB });
}

const tasks = {
  solve,

  advise: (rules: RuleText, state: PatienceState): Advice | undefined =>
    advisePatience(gameOf(rules), state, HINT_BUDGET),

  isStuck: (rules: RuleText, state: PatienceState): boolean => isStuck(gameOf(rules), state, STUCK_BUDGET),

  findDeal: (rules: RuleText, difficulty: Difficulty | undefined, ms: number): WinnableDeal | undefined =>
    findWinnableDeal(gameOf(rules), randomDealsFor(ms), difficulty),

  async review(
    rules: RuleText,
    states: readonly PatienceState[],
    report: (review: Review) => unknown,
  ): Promise<void> {
    const judges = REVIEW_MS.map((ms) => (position: number) => solve(rules, states[position], ms).verdict);
    for (const review of narrowDown(states.length, judges)) await report(review);
  },
};

export type Tasks = typeof tasks;

expose(tasks);
