import type { Board } from './board.ts';
import { clickOn, objectionToDealing, type DealingObjection } from './dealing.ts';
import {
  BURIED,
  COLLECT,
  DEAL,
  moveCount,
  moveKind,
  moveSource,
  moveStart,
  moveTarget,
  PACKET,
  type Move,
} from './move.ts';
import { objectionToPlacing, type PlacingObjection } from './placing.ts';
import { leavesAlone, objectionToTaking, type TakingObjection } from './taking.ts';

export type Objection = TakingObjection | PlacingObjection | DealingObjection | 'samePile' | 'cannotLeave';

/** Why a move is not legal, if it is not. It asks the same questions as the move generator, for one move. */
export function objectionTo(board: Board, move: Move): Objection | undefined {
  const { piles, collection } = board.compiled;
  switch (moveKind(move)) {
    case PACKET:
    case BURIED:
      return objectionToCarrying(board, move);
    case DEAL:
      return objectionToDealing(board, clickOn(board, piles[moveSource(move)]));
    case COLLECT:
      return objectionToDealing(board, collection);
  }
}

function objectionToCarrying(board: Board, move: Move): Objection | undefined {
  const { piles, out } = board.compiled;
  const source = piles[moveSource(move)];
  const target = moveTarget(move);
  if (target === source.index) return 'samePile';
  const start = moveStart(move, board.heights[source.index]);
  const count = moveCount(move);
  const objection = objectionToTaking(board, source, start, count, target);
  if (objection !== undefined) return objection;
  if (target !== out) return objectionToPlacing(board, piles[target], source, start, count);
  return count === 1 && leavesAlone(source, board.faceAt(source.index, start)) ? undefined : 'cannotLeave';
}
