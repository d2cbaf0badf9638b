import { rankOf } from '../../core/cards.ts';
import type { Board } from '../../patience/engine/board.ts';
import { cardFace, isFaceDown } from '../../patience/engine/card.ts';
import { BASE_RANK } from '../../patience/engine/compile.ts';
import {
  moveKind,
  moveSource,
  moveStart,
  moveTarget,
  PACKET,
  type Move,
} from '../../patience/engine/move.ts';
import { objectionToPlacing } from '../../patience/engine/placing.ts';
import { isFoundation } from '../../patience/analysis/piles.ts';

/**
 * Whether a packet only changes one parent for another that serves the same cards, and the card that it uncovers
 * cannot go home. Such moves multiply the positions and next to never help.
 */
export function swapsEqualParents(board: Board, move: Move): boolean {
  const { piles, out, takers } = board.compiled;
  if (moveKind(move) !== PACKET || moveTarget(move) === out) return false;
  const source = piles[moveSource(move)];
  const target = piles[moveTarget(move)];
  const start = moveStart(move, board.heights[source.index]);
  if (start === 0 || board.heights[target.index] === 0 || source.builds !== target.builds) return false;
  if (source.take[0].kind !== 'any' || source.deal.kind !== 'none' || source.remove !== 'none') return false;

  const parent = board.cardAt(source.index, start - 1);
  const lead = board.faceAt(source.index, start);
  if (isFaceDown(parent) || rankOf(cardFace(parent)) !== rankOf(cardFace(board.top(target.index))))
    return false;
  if (source.builds.fit(board.counters[BASE_RANK], cardFace(parent), lead) === 0) return false;
  if (source.runs.followers[lead].length < source.builds.followers[lead].length) return false;
  return !takers.some(
    (pile) => isFoundation(pile) && objectionToPlacing(board, pile, source, start - 1, 1) === undefined,
  );
}
