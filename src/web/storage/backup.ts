import { groupBy } from '../../core/lists.ts';
import { printBackupHeading, printOwnGame, type Backup, type Contents } from '../../records/backup.ts';
import { covers, joinStages } from '../../records/lineage.ts';
import { FORMER_PREFIX } from '../../records/own-game.ts';
import { attemptOf, type GameRecord } from '../../records/record.ts';
import { printRecord } from '../../records/saved-game.ts';
import type { Connection, Database } from './database.ts';
import { mergeOwnGames, type OwnGameStore } from './own-game-store.ts';
import { mergeRecords, soundRecords, type RecordStore } from './record-store.ts';

/** Records are read and written so many at a time, so that a long history need not fit in memory twice. */
const BATCH = 500;

export interface Stores {
  readonly database: Database;
  readonly records: RecordStore;
  readonly ownGames: OwnGameStore;
}

export interface Exported {
  readonly file: Blob;
  readonly games: number;
  readonly ownGames: number;
  /** How many stored records are damaged, and so left out. */
  readonly damaged: number;
  /** False if the database cannot be read. The file then has only what waits in the journals. */
  readonly complete: boolean;
}

export async function exportBackup(
  stores: Stores,
  { savedAt, preferences }: Pick<Contents, 'savedAt' | 'preferences'>,
): Promise<Exported> {
  const waiting = groupBy(await stores.records.journal.fold(), ({ id }) => attemptOf(id));
  const stored = await stores.database.use((open) => printStored(open, waiting)).catch(() => undefined);
  const allOwn = await stores.ownGames.list({ strict: true }).catch(() => undefined);
  const own = allOwn ?? (await stores.ownGames.list());
  const unstored = [...waiting.values()].flatMap(joinStages);
  const counts = { games: unstored.length + (stored?.games ?? 0), ownGames: own.length };
  const settings = Object.entries(preferences).filter(([name]) => !name.startsWith(FORMER_PREFIX));
  const heading = printBackupHeading({ savedAt, ...counts, preferences: Object.fromEntries(settings) });
  return {
    file: new Blob([
      heading,
      ...own.map(printOwnGame),
      ...unstored.map(printRecord),
      ...(stored?.parts ?? []),
    ]),
    ...counts,
    damaged: stored?.damaged ?? 0,
    complete: stored !== undefined && allOwn !== undefined,
  };
}

/** In one transaction, so that a game that goes on in another tab is neither missed nor listed twice. */
async function printStored(
  open: Connection,
  waiting: ReadonlyMap<string, readonly GameRecord[]>,
): Promise<{ parts: Blob[]; games: number; damaged: number }> {
  const printed = { parts: [] as Blob[], games: 0, damaged: 0 };
  const { store } = open.transaction('records');
  const ids = await store.getAllKeys();
  for (let first = 0; first < ids.length; first += BATCH) {
    const values = await store.getAll(IDBKeyRange.lowerBound(ids[first]), BATCH);
    const sound = soundRecords(values);
    const records = sound.filter(
      (record) => !waiting.get(attemptOf(record.id))?.some((newer) => covers(newer, record)),
    );
    printed.parts.push(new Blob(records.map(printRecord)));
    printed.games += records.length;
    printed.damaged += values.length - sound.length;
  }
  return printed;
}

/** All of it or, if it rejects, none. Returns how many games and own games it added or brought up to date. */
export async function importBackup(
  stores: Stores,
  { records, ownGames }: Pick<Backup, 'records' | 'ownGames'>,
): Promise<{ games: number; ownGames: number }> {
  // What is still in a journal is here already, and must not be counted as news.
  await Promise.all([stores.records.journal.fold(), stores.ownGames.list()]);
  return stores.database.write(async (writing) => {
    let games = 0;
    for (let first = 0; first < records.length; first += BATCH) {
      games += await mergeRecords(writing, records.slice(first, first + BATCH));
    }
    return { games, ownGames: await mergeOwnGames(writing, ownGames) };
  });
}
