// How one attempt leads to the next. History only grows: whatever would change a closed record, or wipe out moves,
// begins another attempt that points to the old one.
import { edited, type Editor } from './lineage.ts';
import {
  hasOwnMoves,
  isClosed,
  newRecord,
  openingOf,
  wasPlayed,
  type GameRecord,
  type Way,
} from './record.ts';

/** Leaving a game counts as not winning it, unless it was only looked at. */
export function abandon(record: GameRecord, editor: Editor, { counts = wasPlayed(record) } = {}): GameRecord {
  return edited(record, { abandoned: true, uncounted: record.uncounted || !counts || undefined }, editor);
}

/** A new attempt that stands where `from` stands, with its time and help. */
export function continuation(from: GameRecord, by: Way, id: string, now: number): GameRecord {
  const { moves, automatic, cursor, playedMs, help } = from;
  return {
    ...newRecord(openingOf(from), id, now),
    ...{ moves, automatic, cursor, playedMs, help },
    origin: { id: from.id, by },
    // A deal that was left before its first move is uncounted for that reason alone.
    uncounted: by === 'practice' || (from.uncounted && wasPlayed(from)) || undefined,
  };
}

/**
 * The same cards again. If `from` was left for that, the new attempt counts in its place and has its time and help.
 * After a game that was over, or after practice, it is a game of its own.
 */
export function restarted(from: GameRecord, wasLeft: boolean, id: string, now: number): GameRecord {
  const by: Way = !wasLeft ? 'after' : from.uncounted ? 'deal' : 'restart';
  const fresh = { ...newRecord(openingOf(from), id, now), origin: { id: from.id, by } };
  if (by !== 'restart') return { ...fresh, help: { restart: 1 } };
  return { ...fresh, playedMs: from.playedMs, help: countedOnce(from.help, 'restart') };
}

/** The attempt that a restart or a new deal left, for as long as no move has been made since. */
export function wayBack(record: GameRecord): GameRecord['origin'] {
  const { origin } = record;
  const leftOne = origin?.by === 'restart' || origin?.by === 'deal' || origin?.by === 'after';
  return leftOne && !hasOwnMoves(record) && !isClosed(record) ? origin : undefined;
}

export function countedOnce(help: GameRecord['help'], kind: string): GameRecord['help'] {
  return { ...help, [kind]: (help[kind] ?? 0) + 1 };
}
