// A page that is being closed cannot finish a write to IndexedDB, but localStorage is written at once. So every change
// goes there first, and is struck out when the database has it. Entries merge, so any tab may fold in any entry, twice.
import { parseJson } from '../../records/saved-game.ts';
import { randomId } from './random-id.ts';

export interface JournalOptions<Entry> {
  readonly topic: string;
  /** Throws where storage is denied. */
  readonly storage: () => Storage;
  readonly check: (data: unknown) => Entry | undefined;
  /** Merges entries into the database. */
  readonly commit: (entries: Entry[]) => Promise<unknown>;
}

export class Journal<Entry> {
  readonly #options: JournalOptions<Entry>;
  readonly #prefix: string;
  /** This page's entries by subject. They outlast a full or denied localStorage, until the page is closed. */
  readonly #own = new Map<string, { key: string; entry: Entry }>();

  constructor(options: JournalOptions<Entry>) {
    this.#options = options;
    this.#prefix = `spieltisch-journal.${options.topic}.`;
  }

  /** The entry takes the place of this page's last one on the subject. Resolves to whether the database has it. */
  async add(subject: string, entry: Entry): Promise<boolean> {
    // No key is used twice, so a tab that strikes out what it has folded in cannot hit a newer entry.
    const key = this.#prefix + randomId(8);
    const earlier = this.#own.get(subject);
    this.#own.set(subject, { key, entry });
    this.#attempt((storage) => {
      storage.setItem(key, JSON.stringify(entry));
      if (earlier) storage.removeItem(earlier.key);
    });
    return (await this.fold()).length === 0;
  }

  /** Moves every tab's entries into the database. Returns those that it would not take. */
  async fold(): Promise<Entry[]> {
    const entries = this.#read();
    if (entries.size === 0) return [];
    try {
      await this.#options.commit([...entries.values()]);
    } catch {
      return [...this.#read().values()];
    }
    for (const [subject, { key }] of this.#own) if (entries.has(key)) this.#own.delete(subject);
    this.#attempt((storage) => entries.forEach((_, key) => storage.removeItem(key)));
    return [];
  }

  #read(): Map<string, Entry> {
    const entries = new Map(Array.from(this.#own.values(), ({ key, entry }) => [key, entry]));
    this.#attempt((storage) => {
      for (const key of keysOf(storage, this.#prefix).filter((other) => !entries.has(other))) {
        const entry = this.#options.check(parseJson(storage.getItem(key) ?? ''));
        if (entry) entries.set(key, entry);
      }
    });
    return entries;
  }

  #attempt(work: (storage: Storage) => void): void {
    try {
      work(this.#options.storage());
    } catch {
      // The database may still take the entries, and whoever added one hears if it does not.
    }
  }
}

export function keysOf(storage: Storage, prefix: string): string[] {
  return Object.keys(storage).filter((key) => key.startsWith(prefix));
}
