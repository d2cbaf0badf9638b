import {
  checkOwnGame,
  FORMER_PREFIX,
  fromPreference,
  joinOwnGames,
  type OwnGame,
} from '../../records/own-game.ts';
import { parseJson } from '../../records/saved-game.ts';
import type { Database, Writing } from './database.ts';
import { Journal, keysOf } from './journal.ts';
import { PREFERENCE_PREFIX } from './preference-prefix.ts';

/** The player's own patiences, deleted ones included. */
export class OwnGameStore {
  readonly #database: Database;
  readonly #storage: () => Storage;
  readonly #journal: Journal<OwnGame>;

  constructor(database: Database, storage: () => Storage) {
    this.#database = database;
    this.#storage = storage;
    this.#journal = new Journal({
      topic: 'own-game',
      storage,
      check: checkOwnGame,
      commit: (changes) => database.write((writing) => mergeOwnGames(writing, changes)),
    });
  }

  /** The journal has the change when this returns. Resolves to whether the database has it too. */
  save(change: OwnGame): Promise<boolean> {
    return this.#journal.add([change.id, ...change.versions.map(({ id }) => id)].join(' '), change);
  }

  /** Unless `strict`, a database that cannot be read counts as empty. */
  async list({ strict = false } = {}): Promise<OwnGame[]> {
    const waiting = [...(await this.#moveIn()), ...(await this.#journal.fold())];
    const reading = this.#database.use((open) => open.getAll('ownGames'));
    const stored = await (strict ? reading : reading.catch(() => []));
    const games = joinOwnGames([...stored.flatMap((value) => checkOwnGame(value) ?? []), ...waiting]);
    return games.filter(({ versions }) => versions.length > 0);
  }

  /** Own games were once preferences. Each leaves localStorage only when the database has it. Returns those left. */
  async #moveIn(): Promise<OwnGame[]> {
    const former = new Map<string, OwnGame>();
    try {
      const storage = this.#storage();
      for (const key of keysOf(storage, PREFERENCE_PREFIX + FORMER_PREFIX)) {
        const game = fromPreference(
          key.slice(PREFERENCE_PREFIX.length),
          parseJson(storage.getItem(key) ?? ''),
        );
        if (game) former.set(key, game);
      }
      if (former.size > 0)
        await this.#database.write((writing) => mergeOwnGames(writing, [...former.values()]));
      for (const key of former.keys()) storage.removeItem(key);
      return [];
    } catch {
      return [...former.values()];
    }
  }
}

/** Returns how many games gained something. */
export async function mergeOwnGames(writing: Writing, changes: readonly OwnGame[]): Promise<number> {
  const store = writing.objectStore('ownGames');
  let gained = 0;
  for (const change of joinOwnGames(changes)) {
    const stored = checkOwnGame(await store.get(change.id));
    const [joined] = joinOwnGames(stored ? [stored, change] : [change]);
    if (stored && JSON.stringify(checkOwnGame(joined)) === JSON.stringify(stored)) continue;
    await store.put(joined);
    gained++;
  }
  return gained;
}
