import type { Rules } from '../../rules/rules.ts';

/** `vegas` is the casino's way: every card that goes home pays, and nothing else counts. */
export type Scoring = 'none' | 'points' | 'vegas';

/** What the chooser needs to list and find a patience. A bundled game's listing is made during the build. */
export interface Listing extends Pick<Rules, 'name' | 'aka' | 'family' | 'variants'> {
  readonly id: string;
  readonly cards: number;
  readonly scoring: Scoring;
  /** For a game of the player's own: its rule file, and where to edit it, and whether a friend sent it. */
  readonly own?: { readonly text: string; readonly address: string; readonly friend?: boolean };
}

export function listingOf(id: string, rules: Rules): Listing {
  const { name, aka, family, variants, decks, suits, ranks } = rules;
  return {
    id,
    name,
    aka,
    family,
    variants,
    cards: decks * suits.length * ranks.length,
    scoring: scoringOf(rules),
  };
}

function scoringOf({ piles }: Rules): Scoring {
  const events = piles.flatMap(({ score }) => Object.entries(score).filter(([, points]) => points !== 0));
  if (events.length === 0) return 'none';
  return events.every(([event, points]) => event === 'in' && points > 0) ? 'vegas' : 'points';
}
