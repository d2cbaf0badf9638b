// Idle moves. Moving all of a pile to an empty pile that is interchangeable with it changes nothing but the order of the
// piles, provided that the move has no side effect. The key would catch it; this saves making the move.
import { CLASSIC, FETCHING, REVERSING, tolerate, without } from '../../patience/analysis/tolerance.ts';
import type { Board } from '../../patience/engine/board.ts';
import {
  moveCount,
  moveKind,
  moveSource,
  moveTarget,
  PACKET,
  type Move,
} from '../../patience/engine/move.ts';
import type { PileClasses } from '../../patience/analysis/equal-piles.ts';
import { keepSteps, type Pruning } from './pruning.ts';

const PILE = tolerate('idle moves: the pile', without(CLASSIC, REVERSING, FETCHING, 'setsBase', 'refills'));

export function idleMoves(board: Board, pileClasses: PileClasses): Pruning {
  const { heights, compiled } = board;
  const hasNoSideEffect = compiled.piles.map(PILE.allows);
  const hasEffect = (move: Move): boolean => {
    const source = moveSource(move);
    const target = moveTarget(move);
    if (heights[target] > 0 || moveKind(move) !== PACKET || moveCount(move) < heights[source]) return true;
    const classes = pileClasses.on(board);
    return target === compiled.out || classes[source] !== classes[target] || !hasNoSideEffect[source];
  };
  return { sift: (steps) => keepSteps(steps, hasEffect) };
}
