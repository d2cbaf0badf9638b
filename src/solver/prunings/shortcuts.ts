// Shortcuts that lose some wins and find the others sooner. A search that takes them may never report a loss.
import type { Board } from '../../patience/engine/board.ts';
import { cardFace, isFaceDown } from '../../patience/engine/card.ts';
import { BASE_RANK } from '../../patience/engine/compile.ts';
import {
  moveCount,
  moveKind,
  moveSource,
  moveTarget,
  PACKET,
  type Move,
} from '../../patience/engine/move.ts';
import { runLength } from '../../patience/engine/taking.ts';
import { mayKeepCards } from '../../patience/analysis/piles.ts';
import { moveOf, keepSteps, type Pruning } from './pruning.ts';

/** No card comes back from a foundation. */
export function noComingBack({ compiled }: Board): Pruning {
  const isHome = compiled.piles.map(mayKeepCards);
  const isWanted = (move: Move): boolean => !isHome[moveSource(move)];
  return { sift: (steps) => keepSteps(steps, isWanted) };
}

/** Where only whole runs go home, a run is split only to make a longer one, or to fill a gap so that the stock can deal. */
export function keepRunsWhole(board: Board): Pruning {
  const { piles, dealers, out } = board.compiled;
  const isWanted = (step: Move): boolean => {
    const move = moveOf(step);
    if (moveKind(move) !== PACKET || moveTarget(move) === out) return true;
    const source = piles[moveSource(move)];
    const target = piles[moveTarget(move)];
    const count = moveCount(move);
    const run = runLength(board, source, board.stride);
    if (count === run || mayKeepCards(target) || source.run.rank === 'any') return true;
    if (board.heights[target.index] === 0)
      return count === 1 && dealers.some(({ index }) => board.heights[index] > 0);
    const top = board.top(target.index);
    const lead = board.faceAt(source.index, board.heights[source.index] - count);
    const joins = !isFaceDown(top) && target.runs.fit(board.counters[BASE_RANK], cardFace(top), lead) !== 0;
    return joins && runLength(board, target, board.stride) + count > run;
  };
  return { sift: (steps) => keepSteps(steps, isWanted) };
}
