import { playAll } from '../../src/core/game.ts';
import { analysisOf } from '../../src/patience/analysis/analysis.ts';
import { BASE_RANK } from '../../src/patience/engine/compile.ts';
import { allowanceFor } from '../../src/solver/fair/line.ts';
import type { Allowance } from '../../src/solver/fair/plan.ts';
import { playWithin } from '../../src/solver/fair/play.ts';
import { kindOfPlay, type Fit } from '../../src/solver/fair/weights.ts';
import { around, evolve, type Guess, type Numbers } from './evolve.ts';
import type { Deal, Score, Subject } from './subject.ts';

const DEALS_A_GENERATION = 24;
const FITTING: Allowance = { usual: 200, most: 1000 };
const EXAM = allowanceFor({ nodes: 1000 });

const GUESS: Guess = {
  ...around(600, 400, 'card stock stray faceDown misfit occupied overEarlier'),
  ...around(200, 200, 'loose overPredecessor'),
  ...around(20, 40, 'early stockEarly strayLate faceDownHeight overFaceDown height slack'),
  ...around(50, 30, 'move click'),
  ...around(5, 8, 'burying'),
  ...around(2000, 2000, 'deal'),
};

/** Costs are whole numbers, and a move must cost something. */
function fitOf(numbers: Numbers): Fit {
  const whole = Object.fromEntries(Object.entries(numbers).map(([name, value]) => [name, Math.round(value)]));
  return { weightings: [{ ...whole, move: Math.max(1, whole.move), click: Math.max(1, whole.click) }] };
}

/** A lost game costs the more, the more cards it leaves. */
function scoreOf(fit: Fit, deals: readonly Deal[], allowance: Allowance): Score {
  let [successes, loss] = [0, 0];
  for (const { game, number } of deals) {
    const start = game.start(number);
    const { outcome, moves } = playWithin(game, start, { ...allowance, fit });
    if (outcome === 'won') {
      successes++;
      continue;
    }
    const { piles } = playAll(game, start, moves);
    loss += 1 + game.compiled.goals.flatMap(({ index }) => piles[index]).length / game.compiled.pack.length;
  }
  return { successes, loss: loss / deals.length };
}

export const fair: Subject<Fit> = {
  file: 'src/solver/fair/fitted.json',
  examDeals: 400,
  kindOf: ({ compiled, start }) =>
    kindOfPlay(compiled, analysisOf(compiled).homeOrder(start(1).counters[BASE_RANK])),
  fit(_, generations, random, draw) {
    const deals = Array.from({ length: generations }, () => draw(DEALS_A_GENERATION));
    const lossOf = (numbers: Numbers, generation: number): number =>
      scoreOf(fitOf(numbers), deals[generation], FITTING).loss;
    return fitOf(evolve(GUESS, generations, random, lossOf));
  },
  examine: (fit, deals) => scoreOf(fit, deals, EXAM),
};
