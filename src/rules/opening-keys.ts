// Keys that steer the opening deal and nothing after it, so they leave no fact. Each is declared here and nowhere else.
// All are `none` by default.
import type { Rank } from '../core/cards.ts';
import type { Phrase } from './phrase.ts';

export const OPENING_KEYS = {
  /** Cards that are kept off the pile: a rank, or `pairs` for the ranks that it already holds. */
  skip: (p: Phrase): 'none' | 'pairs' | Rank => p.accept('none', 'pairs') ?? p.rank(),
  /** The rank of its first card, as long as the pack has one. */
  first: (p: Phrase): Rank | undefined => (p.accept('none') ? undefined : p.rank()),
  /** Cards that are passed on to a foundation that takes them. */
  send: (p: Phrase): 'none' | 'fitting' | Rank => p.accept('none', 'fitting') ?? p.rank(),
  /** Cards that go to its base afterwards. */
  sink: (p: Phrase): 'none' | 'base' | Rank => p.accept('none', 'base') ?? p.rank(),
};

export type OpeningKey = keyof typeof OPENING_KEYS;

export type OpeningSettings = { readonly [Key in OpeningKey]: ReturnType<(typeof OPENING_KEYS)[Key]> };

/** An object with an entry for each opening key. */
export function byOpeningKey<Value>(valueOf: (key: OpeningKey) => Value): Record<OpeningKey, Value> {
  const keys = Object.keys(OPENING_KEYS) as OpeningKey[];
  return Object.fromEntries(keys.map((key) => [key, valueOf(key)])) as Record<OpeningKey, Value>;
}
