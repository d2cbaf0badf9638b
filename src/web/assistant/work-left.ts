import { isUnseen } from '../../patience/engine/card.ts';
import type { PatienceGame } from '../../patience/game.ts';
import type { PatienceState } from '../../patience/state.ts';

/** Cards still to be seen, and cards still to be cleared away. */
export function workLeft(game: PatienceGame, { piles }: PatienceState): number {
  const toClear = game.compiled.goals.flatMap((pile) => piles[pile.index]);
  return piles.flat().filter(isUnseen).length + toClear.length;
}
