import { openDB, type DBSchema, type IDBPDatabase, type IDBPTransaction } from 'idb';
import type { GameRecord } from '../../records/record.ts';
import { summarise, type Summary } from '../../records/summary.ts';

/** What a disk hands back is checked like any other input: see `checkRecord` and `isSound`. */
interface Schema extends DBSchema {
  records: { key: string; value: unknown };
  /** One for each record, written in the same transaction. */
  summaries: {
    key: string;
    value: Summary;
    indexes: { game: [GameRecord['game'], number]; standing: Summary['standing'] };
  };
  /** A copy of the summaries that is quick to read: see `allSummaries`. */
  digest: { key: string | number; value: unknown };
}

const STORES = ['records', 'summaries', 'digest'] as const;

let connection: Promise<IDBPDatabase<Schema>> | undefined;

/** Rejects where the browser denies storage. */
export async function database(): Promise<IDBPDatabase<Schema>> {
  connection ??= openDB<Schema>('spieltisch', 2, {
    upgrade(open, oldVersion) {
      if (oldVersion < 1) {
        open.createObjectStore('records', { keyPath: 'id' });
        const summaries = open.createObjectStore('summaries', { keyPath: 'id' });
        summaries.createIndex('game', ['game', 'savedAt']);
        summaries.createIndex('standing', 'standing');
      }
      if (oldVersion < 2) open.createObjectStore('digest');
    },
    // A newer version in another tab must be able to upgrade the database.
    blocking: () => void connection?.then((open) => open.close()),
    terminated: () => (connection = undefined),
  });
  return connection;
}

export type Writing = IDBPTransaction<Schema, typeof STORES, 'readwrite'>;

/** Does all of `work` or none of it, and resolves when it is on the disk. */
export async function write<Outcome>(work: (writing: Writing) => Promise<Outcome>): Promise<Outcome> {
  const writing = (await database()).transaction(STORES, 'readwrite');
  const [outcome] = await Promise.all([work(writing), writing.done]);
  return outcome;
}

export async function putRecord(writing: Writing, record: GameRecord): Promise<void> {
  const summary = summarise(record);
  await Promise.all([
    writing.objectStore('records').put(record),
    writing.objectStore('summaries').put(summary),
    writing.objectStore('digest').put(summary, summary.id),
  ]);
}

export async function deleteSummary(writing: Writing, id: string): Promise<void> {
  await Promise.all([writing.objectStore('summaries').delete(id), writing.objectStore('digest').clear()]);
}
