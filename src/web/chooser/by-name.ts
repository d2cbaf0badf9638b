import { locale } from '../shell/formats.ts';
import { localized } from '../shell/words.ts';
import { nameOf, type Entry } from './entry.ts';

/** In the player's language. Each name is looked up once, as that costs more than comparing it. */
export function sortedByName(entries: readonly Entry[]): Entry[] {
  const { compare } = new Intl.Collator(locale());
  return entries
    .map((entry) => ({ entry, name: localized(nameOf(entry)) }))
    .sort((one, other) => compare(one.name, other.name))
    .map(({ entry }) => entry);
}
