// Lazy placing. Some cards are in hand: they can be had at any time, and taking them frees nothing. Such are the cards
// of a free talon, and the last card of a pile that takes none. Putting one on the tableau gains nothing until another
// card lands on it, so it can wait until just before that; if none ever does, it can go home from where it is. After
// such a move the next must therefore land on that card. The duty is kept in a counter, which makes it part of the key.
import {
  GIVING,
  LYING,
  PACKETS,
  PLAIN,
  SOURCES,
  TAKING,
  tolerate,
  without,
} from '../../patience/analysis/tolerance.ts';
import type { Board } from '../../patience/engine/board.ts';
import { cardFace } from '../../patience/engine/card.ts';
import type { CompiledPile, CompiledRules } from '../../patience/engine/compile.ts';
import { moveSource, moveTarget } from '../../patience/engine/move.ts';
import { givesTopCard, isBuiltOn, mayKeepCards } from '../../patience/analysis/piles.ts';
import { playAlike } from '../../patience/analysis/equal-piles.ts';
import { keepSteps, type Pruning, type Step } from './pruning.ts';

const ANY_PILE = tolerate('lazy placing: any pile', without(PLAIN, SOURCES, 'givesDraw'));
const TABLEAU = tolerate(
  'lazy placing: the tableau',
  'givesTop',
  PACKETS,
  TAKING,
  without(LYING, 'keepsDown'),
  'refills',
);
const REFILLING = tolerate(
  'lazy placing: a pile that refills others',
  GIVING,
  LYING,
  'deals',
  'dealsPackets',
  'refillsOthers',
);
const IN_HAND = tolerate('lazy placing: a pile whose cards are in hand', 'givesTop', 'givesBuried', LYING);

/** For a game with lanes. */
export function allowsLazyPlacing(compiled: CompiledRules): boolean {
  const { piles } = compiled;
  const tableau = piles.filter(isTableau);
  return (
    piles.every(ANY_PILE.allows) &&
    piles.some(holdsCardsInHand) &&
    playAlike(compiled, tableau) &&
    tableau.every(TABLEAU.allows) &&
    piles.every((pile) => !pile.refillsOthers || REFILLING.allows(pile))
  );
}

/** The board's last counter must be spare. `talon` is the pile of a free talon; no card of `spared` is in hand. */
export function lazyPlacing(board: Board, talon: number | undefined, spared: number | undefined): Pruning {
  const { heights, counters, compiled } = board;
  const dutySlot = counters.length - 1;
  const inTableau = compiled.piles.map(isTableau);
  const inHand = compiled.piles.map((pile) => holdsCardsInHand(pile) && pile.index !== spared);
  const dutyOn = (pile: number): number =>
    inTableau[pile] && heights[pile] > 0 ? cardFace(board.top(pile)) + 1 : 0;
  const doesDuty = (step: Step): boolean => dutyOn(moveTarget(step)) === counters[dutySlot];
  return {
    sift(steps): void {
      if (counters[dutySlot] !== 0) keepSteps(steps, doesDuty);
    },
    follow(step): void {
      const source = moveSource(step);
      const wasInHand = inHand[source] && (heights[source] === 0 || source === talon);
      const duty = wasInHand ? dutyOn(moveTarget(step)) : 0;
      if (duty !== counters[dutySlot]) board.setCounter(dutySlot, duty);
    },
  };
}

function isTableau(pile: CompiledPile): boolean {
  return isBuiltOn(pile) && !mayKeepCards(pile);
}

function holdsCardsInHand(pile: CompiledPile): boolean {
  return givesTopCard(pile) && IN_HAND.allows(pile);
}
