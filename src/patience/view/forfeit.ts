import type { Rules } from '../../rules/rules.ts';
import type { PatienceState } from '../state.ts';

/** What the cards that are left in a lost game add to its score, usually less than nothing. */
export function forfeitOf({ piles }: Rules, state: PatienceState): { cards: number; points: number } {
  const each = piles.flatMap(({ score }, pile) =>
    score.left ? state.piles[pile].map(() => score.left) : [],
  );
  return { cards: each.length, points: each.reduce((sum, points) => sum + points, 0) };
}
