// What the chooser shows under which heading.
import { groupBy } from '../../core/lists.ts';
import type { Summary } from '../../records/summary.ts';
import { entriesOf, findEntry, idOf, namesakeOf, profileOf, type Entry } from './entry.ts';
import { FAMILIES, type Family } from './families.ts';
import type { Listing } from './listing.ts';
import picks from './picks.json';

export type ShelfName = 'recent' | 'favourites' | 'own' | 'newcomers' | Family;

export interface Shelf {
  readonly name: ShelfName;
  readonly entries: readonly Entry[];
}

export interface Collection {
  readonly bundled: readonly Listing[];
  readonly own: readonly Listing[];
  /** The last played first. */
  readonly played: readonly Pick<Summary, 'game'>[];
  isFavourite(game: string): boolean;
}

const MOST_RECENT = 6;

const FAME = new Map(picks.wellKnown.map((id, place) => [id, place]));

export function isFamily(name: ShelfName): name is Family {
  return FAMILIES.some((family) => family === name);
}

type Sort = (entries: readonly Entry[]) => Entry[];

/** The shelves above the families, as far as they hold something. */
export function personalShelves({ bundled, own, played, isFavourite }: Collection, byName: Sort): Shelf[] {
  const games = [...own, ...bundled];
  const withIds = (ids: readonly string[]): Entry[] => ids.flatMap((id) => findEntry(games, id) ?? []);
  const recent = withIds([...new Set(played.map(({ game }) => game))]);
  const starred = entriesOf(games).filter((entry) => isFavourite(idOf(entry)) && goesByOwnName(entry));
  const shelves: Shelf[] = [
    {
      name: 'recent',
      entries: [...new Map(recent.map((one) => [idOf(one), one])).values()].slice(0, MOST_RECENT),
    },
    { name: 'favourites', entries: byName(starred) },
    { name: 'own', entries: byName(entriesOf(own).filter(goesByOwnName)) },
    { name: 'newcomers', entries: withIds(picks.newcomers) },
  ];
  return shelves.filter(({ entries }) => entries.length > 0);
}

/** Each begins with its best-known games, and ends with the variants that have no name of their own. */
export function familyShelves(bundled: readonly Listing[], byName: Sort): Shelf[] {
  const inOrder = byName(entriesOf(bundled))
    .map((entry) => ({ entry, place: FAME.get(idOf(entry)) ?? FAME.size + Number(!goesByOwnName(entry)) }))
    .sort((one, other) => one.place - other.place)
    .map(({ entry }) => entry);
  const families = groupBy(inOrder, (entry) => profileOf(entry).family);
  return FAMILIES.map((name) => ({ name, entries: families.get(name) ?? [] }));
}

function goesByOwnName(entry: Entry): boolean {
  return namesakeOf(entry).variant === entry.variant;
}
