import type { Board } from '../../patience/engine/board.ts';
import { cardFace } from '../../patience/engine/card.ts';
import { carriesCards, moveSource, moveStart, moveTarget, type Move } from '../../patience/engine/move.ts';
import { isBlank } from './blindfold.ts';
import { isFoundation } from '../../patience/analysis/piles.ts';

/**
 * Whether the move takes back a card that autoplay might send up again, so that hints and autoplay would go round
 * in a circle. Under `auto= safe` that cannot happen while a card in play could be built on it and carry another.
 */
export function fightsAutoplay(board: Board, move: Move): boolean {
  const { piles, out } = board.compiled;
  const source = piles[moveSource(move)];
  if (source.auto === 'off' || !carriesCards(move) || moveTarget(move) === out) return false;
  const target = piles[moveTarget(move)];
  if (target.auto !== 'off') return false;
  if (source.auto !== 'safe' || target.count === 'none' || isFoundation(target)) return true;

  const { followers } = target.builds;
  const wanted = followers[board.faceAt(source.index, moveStart(move, board.heights[source.index]))];
  for (const pile of piles) {
    if (isFoundation(pile)) continue;
    for (let index = 0; index < board.heights[pile.index]; index++) {
      const card = board.cardAt(pile.index, index);
      if (!isBlank(card) && wanted.includes(cardFace(card)) && followers[cardFace(card)].length > 0)
        return false;
    }
  }
  return true;
}
