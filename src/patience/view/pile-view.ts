// A pile as the player sees it. The face of a face-down card is not in it.
import type { Face } from '../../core/cards.ts';
import type { Board } from '../engine/board.ts';
import { cardFace, cardId, isFaceDown, type Card } from '../engine/card.ts';
import { BASE_RANK, type CompiledPile } from '../engine/compile.ts';
import { isHome, isOverlapped, redealsLeft } from '../engine/queries.ts';
import { isShut, wishOf, type Wish } from '../slots.ts';

export interface CardView {
  /** A card keeps it through a game, so that a picture can follow the card. */
  readonly id: number;
  /** None if the card lies face down. */
  readonly face: Face | undefined;
  /** It lies between two neighbours from which it can be told. */
  readonly inRun?: boolean;
}

export interface PileView {
  readonly index: number;
  /** From base to top. */
  readonly cards: readonly CardView[];
  /** Whose place on the table it takes: its own, unless its group closes up. */
  readonly place: number;
  /** A pile that vanishes when it is empty is then not on the table. */
  readonly present: boolean;
  /** Overlapped by another pile, as in a pyramid. */
  readonly covered: boolean;
  readonly locked: boolean;
  /** Under `home`: the pile is in its place, or cannot be built on for want of that. */
  readonly standing: 'settled' | 'crossed' | undefined;
  /** What it waits for, if it is empty. */
  readonly wish: Wish | undefined;
  /** How often it may still be turned over, if that is limited. */
  readonly passesLeft: number | undefined;
}

export function viewOfCard(card: Card): CardView {
  return { id: cardId(card), face: isFaceDown(card) ? undefined : cardFace(card) };
}

export function viewOfCards(board: Board, pile: CompiledPile): CardView[] {
  const cards = board.cards(pile.index).map(viewOfCard);
  const isOrdered = pile.rank.every(({ kind }) => kind === 'up' || kind === 'down');
  if (!isOrdered || pile.spread.direction === 'none') return cards;
  const follows = cards.map(({ face }, index) => {
    const under = cards[index - 1]?.face;
    if (face === undefined || under === undefined) return false;
    return [pile.builds, pile.runs].every((table) => table.fit(board.counters[BASE_RANK], under, face));
  });
  return cards.map((card, index) => (follows[index] && follows[index + 1] ? { ...card, inRun: true } : card));
}

export function viewOfPile(board: Board, pile: CompiledPile, cards: readonly CardView[]): PileView {
  const isEmpty = cards.length === 0;
  const vanishes = pile.empty.some(({ kind }) => kind === 'vanish') && pile.deal.kind !== 'dealer';
  return {
    index: pile.index,
    cards,
    place: placeOf(board, pile),
    present: !(isEmpty && vanishes),
    covered: isOverlapped(board, pile),
    locked: isShut(board, pile),
    standing: isEmpty ? undefined : standingOf(board, pile),
    wish: isEmpty ? wishOf(board, pile) : undefined,
    passesLeft: pile.redeals > 0 && pile.redeals < Infinity ? redealsLeft(board, pile) : undefined,
  };
}

function standingOf(board: Board, pile: CompiledPile): PileView['standing'] {
  if (pile.home === undefined) return undefined;
  if (isHome(board, pile)) return 'settled';
  return pile.count === 'one' || pile.count === 'many' ? 'crossed' : undefined;
}

/** A `flow` closes up: its occupied piles take the first places. */
function placeOf(board: Board, { group, index, siblings }: CompiledPile): number {
  if (board.compiled.rules.groups[group].shape.kind !== 'flow') return index;
  const isEmpty = (pile: number): number => Number(board.heights[pile] === 0);
  return siblings[siblings.toSorted((a, b) => isEmpty(a) - isEmpty(b)).indexOf(index)];
}
