// Preferences as they lie in localStorage, and as a backup carries them.
import * as v from 'valibot';
import { FavouritesSchema, joinFavourites, type Favourites } from '../../records/favourites.ts';
import { parseJson } from '../../records/saved-game.ts';
import { keysOf } from './journal.ts';
import { PREFERENCE_PREFIX } from './preference-prefix.ts';

/** For each preference that a backup has set: when that backup was made, and the value as JSON. */
const ADOPTED_KEY = 'spieltisch-adopted';
const Adopted = v.fallback(v.record(v.string(), v.tuple([v.number(), v.string()])), () => ({}));

/** Every preference by name. `unstored` are the values that localStorage would not take. */
export function allPreferences(
  storage: () => Storage,
  unstored: ReadonlyMap<string, unknown> = new Map(),
): Record<string, unknown> {
  try {
    const stored = keysOf(storage(), PREFERENCE_PREFIX)
      .sort()
      .map((key) => [key.slice(PREFERENCE_PREFIX.length), parseJson(storage().getItem(key) ?? '')]);
    return Object.fromEntries([...stored, ...unstored]);
  } catch {
    return Object.fromEntries(unstored);
  }
}

/**
 * Favourites merge. Of the rest a device keeps what was set on it, and otherwise takes the latest backup's.
 * Returns the keys that it wrote. Throws if storage is full or denied.
 */
export function adoptPreferences(
  storage: Storage,
  preferences: Readonly<Record<string, unknown>>,
  savedAt: number,
): string[] {
  const adopted = v.parse(Adopted, parseJson(storage.getItem(ADOPTED_KEY) ?? ''));
  const written: string[] = [];
  for (const [name, value] of Object.entries(preferences)) {
    const key = PREFERENCE_PREFIX + name;
    const present = storage.getItem(key);
    const json = JSON.stringify(name === 'favourites' ? joined(parseJson(present ?? ''), value) : value);
    const [adoptedAt, adoptedJson] = adopted[key] ?? [];
    const isLater = savedAt > (adoptedAt ?? 0) || (savedAt === adoptedAt && json > (adoptedJson ?? ''));
    if (present !== null && name !== 'favourites' && !(present === adoptedJson && isLater)) continue;
    storage.setItem(key, json);
    adopted[key] = [savedAt, json];
    written.push(key);
  }
  storage.setItem(ADOPTED_KEY, JSON.stringify(adopted));
  return written;
}

function joined(one: unknown, other: unknown): Favourites {
  const read = (value: unknown): Favourites => v.parse(v.fallback(FavouritesSchema, {}), value);
  return joinFavourites(read(one), read(other));
}
