import { countsNodes, type Budget } from '../../core/budget.ts';
import type { Board } from '../../patience/engine/board.ts';
import { SHUFFLE_SEED } from '../../patience/engine/compile.ts';
import { shuffles } from '../../patience/engine/dealing.ts';
import { objectionTo } from '../../patience/engine/legality.ts';
import { makeMove } from '../../patience/engine/make.ts';
import { COLLECT_MOVE, type Move } from '../../patience/engine/move.ts';
import { isWon } from '../../patience/engine/outcome.ts';
import { Appraisal } from './appraisal.ts';
import { Guesswork } from './blindfold.ts';
import { plan, type Allowance } from './plan.ts';
import { Terrain } from './terrain.ts';

/** A clock would let two calls disagree about the same plan, so time is changed into nodes at a fixed rate. */
const NODES_PER_MS = 600;
const FEWEST_NODES = 100;
const MOST_NODES = 100_000;
/** "Nothing is worth doing" is never said after less than this. */
const NODES_BEFORE_GIVING_UP = 20_000;
const IMAGINED_SHUFFLES = 24;

export function allowanceFor(budget: Budget): Allowance {
  const nodes = countsNodes(budget) ? budget.nodes : budget.ms * NODES_PER_MS;
  if (!(nodes >= 0)) throw new RangeError('A budget needs `nodes` or `ms`, zero or more.');
  const usual = Math.min(Math.max(nodes, FEWEST_NODES), MOST_NODES);
  return { usual, most: Math.max(usual, NODES_BEFORE_GIVING_UP) };
}

/** What the fair player means to do next on a blindfolded board; empty if nothing is worth doing. */
export function chooseLine(board: Board, allowance: Allowance): readonly Move[] {
  const { moves } = plan(board, allowance);
  return moves.length === 0 && isWorthShuffling(board) ? [COLLECT_MOVE] : moves;
}

/** Shuffling without limit is a last resort, and only while some imagined shuffle brings a card home. */
function isWorthShuffling(board: Board): boolean {
  if (!shuffles(board, board.compiled.collection) || objectionTo(board, COLLECT_MOVE) !== undefined)
    return false;
  if (new Guesswork(board).isNeededFor(COLLECT_MOVE)) return false;
  const cardsAway = (): number => new Appraisal(new Terrain(board)).away;
  const before = cardsAway();
  const mark = board.mark();
  let helps = false;
  for (let seed = 1; seed <= IMAGINED_SHUFFLES && !helps; seed++) {
    board.setCounter(SHUFFLE_SEED, seed);
    makeMove(board, COLLECT_MOVE);
    if (!isWon(board))
      for (const move of plan(board, { usual: FEWEST_NODES, most: 4 * FEWEST_NODES }).moves)
        makeMove(board, move);
    helps = isWon(board) || cardsAway() < before;
    board.undoTo(mark);
  }
  return helps;
}
