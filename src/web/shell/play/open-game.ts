import type { Position } from '../../../core/game.ts';
import type { Playthrough } from '../../../core/playthrough.ts';
import { unwrap } from '../../../core/result.ts';
import { newRecord, type GameRecord } from '../../../records/record.ts';
import { openRecord } from '../../../records/saved-game.ts';
import type { GameDefinition } from './definition.ts';
import { newRecordId } from './record-id.ts';

export type Start = ({ deal: number } | { position: Position }) & { options?: GameRecord['options'] };

/** A record with its replay. The record's moves and time may be older than the playthrough's. */
export interface OpenGame<State> {
  readonly record: GameRecord;
  readonly playthrough: Playthrough<State>;
}

/** Throws for a position that the game refuses. */
export function openNew<State>(definition: GameDefinition<State>, start: Start): OpenGame<State> {
  const { id: game, rules } = definition;
  const title = definition.title as GameRecord['title'];
  const record = newRecord({ game, title, rules, ...start }, newRecordId(), Date.now());
  return { record, playthrough: unwrap(openRecord(record, definition.game)) };
}
