// The stored games. Storage may be full or denied at any time: reading then finds what is left, and
// what could not be written is kept in memory for as long as the page lives.
import type { Diagnostic } from '../../core/message.ts';
import { ok, type Result } from '../../core/result.ts';
import { abandon, samePlay, type GameRecord } from '../../records/record.ts';
import { checkRecord } from '../../records/saved-game.ts';
import { isSound, lastPlayedFirst, summarise, type Summary } from '../../records/summary.ts';
import { database, deleteSummary, putRecord, write } from './database.ts';
import { allSummaries } from './digest.ts';

const unwritten = new Map<string, GameRecord>();

/** `conflict`: another tab has played on in this game, and nothing was written. */
export type Saving = 'saved' | 'conflict' | 'failed';

/** Writes a record, unless the stored one has moved on from `lastSeen`. */
export async function saveRecord(record: GameRecord, lastSeen?: GameRecord): Promise<Saving> {
  try {
    const saving = await write(async (writing): Promise<Saving> => {
      const stored = checkRecord(await writing.objectStore('records').get(record.id));
      const movedOn = stored.ok && lastSeen && !samePlay(stored.value, lastSeen);
      if (movedOn && !unwritten.has(record.id)) return 'conflict';
      await putRecord(writing, record);
      return 'saved';
    });
    unwritten.delete(record.id);
    return saving;
  } catch {
    unwritten.set(record.id, record);
    return 'failed';
  }
}

export function unwrittenRecords(): GameRecord[] {
  return [...unwritten.values()];
}

/** Undefined if there is no such record; a failure if it is damaged. */
export async function loadRecord(id: string): Promise<Result<GameRecord, Diagnostic[]> | undefined> {
  const held = unwritten.get(id);
  if (held) return ok(held);
  const stored = await database()
    .then((open) => open.get('records', id))
    .catch(() => undefined);
  return stored === undefined ? undefined : checkRecord(stored);
}

/** Takes a game off the list of games in progress. Returns its record as it was, unless that is damaged. */
export async function abandonRecord(id: string): Promise<GameRecord | undefined> {
  const stored = await loadRecord(id);
  if (stored?.ok) await saveRecord(abandon(stored.value));
  else await write((writing) => deleteSummary(writing, id)).catch(() => undefined);
  return stored?.ok ? stored.value : undefined;
}

/** The games that are neither finished nor abandoned, the last played first. */
export async function gamesInProgress(): Promise<Summary[]> {
  const stored = database().then((open) => open.getAllFromIndex('summaries', 'standing', 'playing'));
  return (await readSummaries(stored)).filter(({ standing }) => standing === 'playing');
}

/** Every game with this id, or every game at all, the last played first. */
export async function listSummaries(game?: string): Promise<Summary[]> {
  if (game === undefined) return readSummaries(allSummaries());
  const stored = database().then((open) =>
    open.getAllFromIndex('summaries', 'game', IDBKeyRange.bound([game, 0], [game, Infinity])),
  );
  return (await readSummaries(stored)).filter((summary) => summary.game === game);
}

async function readSummaries(stored: Promise<Summary[]>): Promise<Summary[]> {
  const summaries = unwrittenRecords().map(summarise);
  for (const value of await stored.catch(() => [])) {
    const summary = isSound(value) ? value : await summariseAgain(value.id);
    if (summary && !unwritten.has(summary.id)) summaries.push(summary);
  }
  return summaries.sort(lastPlayedFirst);
}

/** A damaged summary loses nothing, since its record says it all. */
async function summariseAgain(id: string): Promise<Summary | undefined> {
  const record = await loadRecord(id);
  return record?.ok ? summarise(record.value) : undefined;
}
