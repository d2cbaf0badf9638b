// Buried for good. If nothing can ever take a card off a pile, and no rule looks below its top, the key needs only its
// top card and its height. Positions that played the same cards in another order then meet.
import {
  CLASSIC,
  DEALER,
  GATHERING,
  GIVING,
  HOMES,
  REMOVING,
  tolerate,
  without,
} from '../../patience/analysis/tolerance.ts';
import type { CompiledPile, CompiledRules } from '../../patience/engine/compile.ts';

const LOSES_CARDS = [
  GIVING,
  DEALER,
  REMOVING,
  GATHERING,
  ['isRedealt', 'refillsOthers', 'discards', 'isStock'],
] as const;
const IS_LOOKED_INTO = [HOMES, ['readsRanks', 'isSearched', 'serve:atBase']] as const;

const ANY_PILE = tolerate('buried cards: any pile', CLASSIC, 'opensToMore');
const BURYING = tolerate('buried cards: the pile', without(CLASSIC, ...LOSES_CARDS, ...IS_LOOKED_INTO));

export function buryingPiles({ piles }: CompiledRules): CompiledPile[] {
  return piles.every(ANY_PILE.allows) ? piles.filter(BURYING.allows) : [];
}
