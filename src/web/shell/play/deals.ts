import type { PatienceGame } from '../../../patience/game.ts';
import { dealChoice } from '../../assistant/deal-choice.ts';
import type { GameDefinition } from './definition.ts';
import { randomDeal } from './random-deal.ts';

/** The deal for a new game, when the player has not named one. */
export async function chooseDeal(
  definition: GameDefinition,
  onSeeking?: (definition: GameDefinition) => void,
): Promise<number> {
  const { game } = definition;
  const choice = dealChoice.value;
  if (game.kind !== 'patience' || choice === 'random') return randomDeal();
  onSeeking?.(definition);
  const { seekWinnableDeal } = await import('../../assistant/seek-deal.ts');
  return (await seekWinnableDeal(game as PatienceGame, choice)) ?? randomDeal();
}
