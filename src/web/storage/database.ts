import { openDB, type DBSchema, type IDBPDatabase, type IDBPTransaction } from 'idb';
import type { GameRecord } from '../../records/record.ts';
import type { Summary } from '../../records/summary.ts';

/** What a disk hands back is checked like any other input: see `checkRecord`, `isSound` and `checkOwnGame`. */
interface Schema extends DBSchema {
  records: { key: string; value: unknown };
  /** One for each record, written in the same transaction. */
  summaries: {
    key: string;
    value: Summary;
    indexes: { game: [GameRecord['game'], number]; standing: Summary['standing'] };
  };
  /** A copy of the summaries that is quick to read: see `digest.ts`. */
  digest: { key: string | number; value: unknown };
  ownGames: { key: string; value: unknown };
}

const STORES = ['records', 'summaries', 'digest', 'ownGames'] as const;
const VERSION = 3;

/** A request that waits behind another tab's is never told that it is blocked. */
const LONGEST_WAIT_MS = 5000;

export type Connection = IDBPDatabase<Schema>;
export type Writing = IDBPTransaction<Schema, typeof STORES, 'readwrite'>;

/** An upgrade only adds stores and rewrites nothing, so it is quick, needs no room, and cannot be left half done. */
function upgrade(open: Connection, oldVersion: number, _: unknown, upgrading: { done: Promise<void> }): void {
  // The request to open reports a failure.
  upgrading.done.catch(() => undefined);
  if (oldVersion < 1) {
    open.createObjectStore('records', { keyPath: 'id' });
    const summaries = open.createObjectStore('summaries', { keyPath: 'id' });
    summaries.createIndex('game', ['game', 'savedAt']);
    summaries.createIndex('standing', 'standing');
  }
  if (oldVersion < 2) open.createObjectStore('digest');
  if (oldVersion < 3) open.createObjectStore('ownGames', { keyPath: 'id' });
}

/** IndexedDB, opened again whenever the connection fails. It rejects where storage is denied, full or held up. */
export class Database {
  /** Told when another tab holds the database up, and when it has let go. */
  onWaiting: ((waiting: boolean) => void) | undefined;
  readonly #name: string;
  #connection: Promise<Connection> | undefined;
  #waiting = false;

  constructor(name: string) {
    this.#name = name;
  }

  get isHeldUp(): boolean {
    return this.#waiting;
  }

  /** `work` may be run twice: iOS closes connections under a page in the background, and tells nobody. */
  async use<Outcome>(work: (open: Connection) => Promise<Outcome>): Promise<Outcome> {
    const connection = this.#connect();
    try {
      return await work(await connection);
    } catch (error) {
      if (this.#waiting) throw error;
      this.#drop(connection);
      return work(await this.#connect());
    }
  }

  /** Does all of `work` or none of it, and resolves when it is stored. */
  write<Outcome>(work: (writing: Writing) => Promise<Outcome>): Promise<Outcome> {
    return this.use(async (open) => {
      const writing = open.transaction(STORES, 'readwrite');
      const working = work(writing).catch((error: unknown) => {
        // A request that fails aborts by itself, but one that throws would let those before it through.
        if (!writing.error) writing.abort();
        throw error;
      });
      const [outcome] = await Promise.all([working, writing.done]);
      return outcome;
    });
  }

  #connect(): Promise<Connection> {
    const connection = (this.#connection ??= new Promise((resolve, reject) => {
      const blocked = (): void => {
        this.#setWaiting(true);
        reject(new Error('Another tab holds the database.'));
      };
      // A newer version in another tab must be able to upgrade the database.
      const blocking = (): void => this.#drop(this.#connection);
      const opening = openDB<Schema>(this.#name, VERSION, { upgrade, blocked, blocking });
      const timer = setTimeout(blocked, LONGEST_WAIT_MS);
      const settle = (): void => {
        clearTimeout(timer);
        if (this.#waiting) this.#connection = opening;
        this.#setWaiting(false);
      };
      void opening.then(resolve, reject).then(settle);
    }));
    return connection;
  }

  #drop(connection: Promise<Connection> | undefined): void {
    if (connection !== this.#connection) return;
    this.#connection = undefined;
    connection?.then((open) => open.close()).catch(() => undefined);
  }

  #setWaiting(waiting: boolean): void {
    if (waiting === this.#waiting) return;
    this.#waiting = waiting;
    this.onWaiting?.(waiting);
  }
}
