import { LIMITS } from '../../core/limits.ts';

/** A card at rest. It depends on no other pile, so that a move restyles only the cards that move. */
export function restingLayer(pile: number, index: number): number {
  return pile * LIMITS.cards + index;
}

const BAND = restingLayer(LIMITS.piles, 0);

/** What lies above what. Cards at rest take the z-indexes below these. */
export const LAYERS = {
  piles: BAND,
  flying: 2 * BAND,
  dragged: 3 * BAND,
  remarks: 4 * BAND,
} as const;
