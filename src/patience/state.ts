import { UNTOUCHED, type Board } from './engine/board.ts';
import type { Card } from './engine/card.ts';

export interface PatienceState {
  /** Each pile from base to top, in the order of `Rules.piles`; then one more with the cards that have left the game. */
  readonly piles: readonly (readonly Card[])[];
  /** Score, base rank, redeals and the like; `CompiledRules.counters` declares them. */
  readonly counters: readonly number[];
  readonly resigned: boolean;
}

export function loadState(board: Board, state: PatienceState): void {
  board.load(state.piles, state.counters);
}

export function readState(board: Board): PatienceState {
  return {
    piles: Array.from(board.heights, (_, pile) => board.cards(pile)),
    counters: Array.from(board.counters),
    resigned: false,
  };
}

/** The state after `change`. It shares untouched piles with the one before, which keeps long games small. */
export function changedState(board: Board, before: PatienceState, change: () => void): PatienceState {
  board.intact.fill(UNTOUCHED);
  change();
  const sameCounters = before.counters.every((value, slot) => value === board.counters[slot]);
  return {
    piles: before.piles.map((cards, pile) => (board.intact[pile] === UNTOUCHED ? cards : board.cards(pile))),
    counters: sameCounters ? before.counters : Array.from(board.counters),
    resigned: false,
  };
}
