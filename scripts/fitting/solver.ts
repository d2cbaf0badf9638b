import { kindOf, styleOf, type Fit } from '../../src/solver/cost/styles.ts';
import { Plan } from '../../src/solver/plan.ts';
import { PRUNINGS } from '../../src/solver/prunings/pruning.ts';
import { Solver } from '../../src/solver/solver.ts';
import { around, evolve, type Guess, type Numbers } from './evolve.ts';
import type { Deal, Score, Subject } from './subject.ts';

const WEIGHTINGS = 2;
const DEALS_A_GENERATION = 12;
const FITTING_NODES = 12_000;
const EXAM_NODES = 100_000;
/** A deal that stays undecided counts as if it had taken so many times the budget. */
const PENALTY = 4;

const GUESS: Guess = {
  ...around(5, 4, 'card stock talon cell held faceDown misfit gap'),
  ...around(2, 3, 'urgent loose blocker blocksOwn needed narrowGap urgentBase deep cramped'),
  ...around(1, 1.5, 'misfitBlocker overParent digging rut'),
  ...around(0.3, 0.5, 'height sooner burying diggingNext step'),
};

/** Terms that take time, or that only one kind has. */
const EXTRAS: Readonly<Record<string, Guess>> = {
  strays: { ...around(20, 10, 'stray'), ...around(3, 3, 'coming') },
  heaps: around(3, 3, 'coming'),
  dealtOnto: around(3, 3, 'coming'),
  pairs: around(1, 1.5, 'uneven'),
  onePile: around(1, 1.5, 'uneven'),
  onePileWithStock: around(1, 1.5, 'uneven'),
};

/** As powers of two. */
const STRATEGY: Guess = { effort: [5, 1.5], share: [1, 1] };

function scoreOf(fit: Fit, deals: readonly Deal[], budget: number): Score {
  let [successes, loss] = [0, 0];
  for (const { game, number } of deals) {
    const plan = new Plan(game.compiled, PRUNINGS, styleOf(game.compiled, fit));
    const { verdict, nodes } = new Solver(game, plan).solve(game.start(number), { nodes: budget });
    if (verdict !== 'unknown') successes++;
    loss += Math.log(100 + (verdict === 'unknown' ? PENALTY * budget : nodes));
  }
  return { successes, loss: loss / deals.length };
}

/** The first weighting also settles the strategy; each later one is fitted to play beside those before it. */
function withWeighting(fit: Fit | undefined, { effort, share, ...weights }: Numbers): Fit {
  if (fit) return { ...fit, weightings: [...fit.weightings, weights] };
  const winShare = Math.max(0.1, Math.round(10 * 2 ** share) / 10);
  return { winShare, stageEfforts: [Math.ceil(2 ** effort)], weightings: [weights] };
}

export const solver: Subject<Fit> = {
  file: 'src/solver/cost/fitted.json',
  examDeals: 160,
  kindOf: (game) => kindOf(game.compiled),
  fit(kind, generations, random, draw) {
    const extend = (fit: Fit | undefined): Fit => {
      const deals = Array.from({ length: generations }, () => draw(DEALS_A_GENERATION));
      const guess = { ...GUESS, ...EXTRAS[kind], ...(fit ? {} : STRATEGY) };
      const lossOf = (numbers: Numbers, generation: number): number =>
        scoreOf(withWeighting(fit, numbers), deals[generation], FITTING_NODES).loss;
      return withWeighting(fit, evolve(guess, generations, random, lossOf));
    };
    let fit = extend(undefined);
    while (fit.weightings.length < WEIGHTINGS) fit = extend(fit);
    return fit;
  },
  examine: (fit, deals) => scoreOf(fit, deals, EXAM_NODES),
};
