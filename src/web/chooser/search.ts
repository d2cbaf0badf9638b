import type { Query } from 'minisearch';
import { indexOf, type Field, type Index, type Searchable, type Title } from './search-index.ts';
import { inDigits, keywordsOf, swapsOf, termsOf, wordsOf } from './search-terms.ts';

export interface Found<Game> {
  readonly game: Game;
  /** Set if the words fit one of its variants best. */
  readonly variant: string | undefined;
}

interface Match extends Title {
  /** Whether a word was found in the title itself, and not only in what is known of the game. */
  readonly byName: boolean;
}

/** A word this long may hold one slip of the finger, and is looked for inside other words. */
const FORGIVING_FROM = 4;

const KINDS: readonly Title['kind'][] = ['name', 'alias', 'variant'];

/** The games that fit the words in any language, the closest first. It forgives only if nothing fits as typed. */
export function search<Game extends Searchable>(games: readonly Game[], query: string): Found<Game>[] {
  const words = keywordsOf(query);
  if (words.length === 0) return [];
  const index = indexOf(games);
  let matches = matching(index, words, asTyped);
  if (matches.length === 0) matches = matching(index, words, asMeant);
  if (matches.length === 0) matches = namedAmong(index, words);

  const ranked = matches
    .map((match) => ({ ...match, rank: rankOf(match, games[match.place], query) }))
    .sort((one, other) => one.rank.map((key, at) => key - other.rank[at]).find(Boolean) ?? 0);
  return ranked
    .filter(({ place }, at) => ranked.findIndex((other) => other.place === place) === at)
    .map(({ place, variant }) => ({ game: games[place], variant }));
}

/** The titles that fit every word, or all the words as one, so that “free cell” finds FreeCell. */
function matching(
  { titles, engine }: Index,
  words: readonly string[],
  read: (word: string) => Query,
): Match[] {
  return engine
    .search(anyOf({ combineWith: 'AND', queries: words.map(read) }, read(words.join(''))))
    .map(({ id, match }) => ({
      ...titles[Number(id)],
      byName: Object.values(match).flat().includes('name'),
    }));
}

function anyOf(...queries: Query[]): Query {
  return { combineWith: 'OR', queries };
}

function asTyped(word: string): Query {
  const fields: Field[] = word.length < FORGIVING_FROM ? ['name'] : ['name', 'endings'];
  return anyOf(
    { queries: [word], fields, prefix: !/\d/.test(word) },
    { queries: [word, inDigits(word)], fields: ['name', 'traits'] },
  );
}

function asMeant(word: string): Query {
  const fields: Field[] = ['name', 'traits'];
  const unfinished = { queries: [word], fields, prefix: !/\d/.test(word) };
  const slips = [
    { queries: [word], fields, fuzzy: 1 },
    { queries: swapsOf(word), fields },
  ];
  return anyOf(asTyped(word), unfinished, ...(word.length < FORGIVING_FROM ? [] : slips));
}

/** The games whose whole name stands among words that mean nothing here, as in “FreeCell online”. */
function namedAmong({ titles }: Index, words: readonly string[]): Match[] {
  const typed = words.map(inDigits);
  return titles
    .filter(({ kind }) => kind !== 'variant')
    .filter(({ keywords }) => keywords.length > 0 && keywords.every((word) => typed.includes(inDigits(word))))
    .map((title) => ({ ...title, byName: true }));
}

/**
 * Keys to sort by, the lowest first. The library's own score would not do: it prefers rare words, and so
 * Spiderette to Spider.
 */
function rankOf({ text, keywords, kind, byName, place }: Match, game: Searchable, query: string): number[] {
  const words = keywordsOf(query);
  const terms = termsOf(text);
  const merits = [
    keywords.map(inDigits).join('') === words.map(inDigits).join(''),
    // Fillers break a tie: “Solitär 3 Karten” is Klondike, not Three Blind Mice.
    words.length < wordsOf(query).length && wordsOf(query).every((word) => terms.includes(word)),
    kind === 'name' && keywords.join('').startsWith(words.join('')),
    byName && wordsOf(text).length === words.length,
    byName,
  ];
  return [
    ...merits.map((met) => Number(!met)),
    KINDS.indexOf(kind),
    // The game that a family is named after is the one that most players mean.
    Number(game.id !== game.family),
    byName ? text.length : 0,
    place,
  ];
}
