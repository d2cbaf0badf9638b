import type { Position } from '../../../core/game.ts';
import type { Playthrough } from '../../../core/playthrough.ts';
import { unwrap } from '../../../core/result.ts';
import { newRecord, type GameRecord } from '../../../records/record.ts';
import { openRecord } from '../../../records/saved-game.ts';
import { randomId } from '../../storage/random-id.ts';
import type { GameDefinition } from './definition.ts';

export type Start = ({ deal: number } | { position: Position }) & { options?: GameRecord['options'] };

/** A record with its replay. */
export interface OpenGame<State> {
  readonly record: GameRecord;
  readonly playthrough: Playthrough<State>;
}

/** Throws for a position that the game refuses. */
export function openNew<State>(definition: GameDefinition<State>, start: Start): OpenGame<State> {
  const { id: game, rules } = definition;
  const title = definition.title as GameRecord['title'];
  const record = newRecord({ game, title, rules, ...start }, randomId(), Date.now());
  return { record, playthrough: unwrap(openRecord(record, definition.game)) };
}
