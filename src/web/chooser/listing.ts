import type { Rules } from '../../rules/rules.ts';

/** What the chooser needs to list and find a patience. A bundled game's listing is made during the build. */
export interface Listing extends Pick<Rules, 'name' | 'aka' | 'family' | 'variants'> {
  readonly id: string;
  readonly cards: number;
  /** For a game of the player's own: its rule file, and where to edit it, and whether a friend sent it. */
  readonly own?: { readonly text: string; readonly address: string; readonly friend?: boolean };
}

export function listingOf(id: string, { name, aka, family, variants, decks, suits, ranks }: Rules): Listing {
  return { id, name, aka, family, variants, cards: decks * suits.length * ranks.length };
}
