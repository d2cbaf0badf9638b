// What a pile is for, and what can still happen to it.
import type { Board } from '../engine/board.ts';
import type { CompiledPile, CompiledRules } from '../engine/compile.ts';
import { isHome } from '../engine/queries.ts';
import { CLASSIC, RECEIVER, tolerate, without } from './tolerance.ts';

/** Any pile that may hold cards when the game is won. Proofs go by this. */
export function mayKeepCards(pile: CompiledPile): boolean {
  return pile.wonWhen === undefined;
}

/** Where the rule file means cards to end up. The table and the hints go by this. */
export function isFoundation({ role, auto, wonWhen }: CompiledPile): boolean {
  return (
    (role === 'foundation' || auto !== 'off') && (wonWhen === undefined || wonWhen.test === 'homeOrEmpty')
  );
}

/** Whether its cards are where they have to go. */
export function hasArrived(board: Board, pile: CompiledPile): boolean {
  return pile.home === undefined ? isFoundation(pile) : isHome(board, pile);
}

/** Whether the player can ever put a card on it. */
export function takesCards(pile: CompiledPile): boolean {
  return isBuiltOn(pile) || (pile.intoGap > 0 && pile.openers.length > 0);
}

/** Whether the player can put a card on one of its cards. */
export function isBuiltOn(pile: CompiledPile): boolean {
  return pile.ontoCard > 0;
}

const SHRINKING = tolerate(
  'a pile that only shrinks',
  without(CLASSIC, RECEIVER, 'refills', 'isGathered', 'getsReturns'),
);

/** Whether nothing but its own redeal can bring it a card. */
export function onlyShrinks(pile: CompiledPile): boolean {
  return !takesCards(pile) && SHRINKING.allows(pile);
}

/** Whether it is a stock that is never clicked: its cards are played from it, or refill gaps. */
export function isDrawnFrom({ stock }: CompiledRules, pile: CompiledPile): boolean {
  return pile === stock && pile.click === undefined && !pile.givesBuried && onlyShrinks(pile);
}

/** Whether a waste's cards come round again. */
export function comesRound({ receivers }: CompiledRules, pile: CompiledPile): boolean {
  return receivers.length === 1 && pile.facts.has('isRedealt');
}

export function givesTopCard(pile: CompiledPile): boolean {
  return pile.releases.some(({ size }) => ['one', 'any', 'cells', 'cellsAndGaps'].includes(size));
}

export function wantsWholeRuns({ piles }: CompiledRules): boolean {
  return piles.some((pile) => pile.facts.has('opensToSequence'));
}
