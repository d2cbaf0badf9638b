import type { Query } from 'minisearch';
import { groupBy } from '../../core/lists.ts';
import type { Entry } from './entry.ts';
import { indexOf, type Field, type Index, type Searchable, type Title } from './search-index.ts';
import { inDigits, keywordsOf, swapsOf, wordsOf } from './search-terms.ts';

interface Match {
  readonly title: Title;
  /** Whether a word was found in the title itself, and not only in what is known of the game. */
  readonly byName: boolean;
  /** Whether a word was found only in what is known of the game, as “easy” is. */
  readonly byTrait: boolean;
}

/** A word this long may hold one slip of the finger, and is looked for inside other words. */
const FORGIVING_FROM = 4;

const KINDS: readonly Title['kind'][] = ['name', 'alias', 'variant'];

/** The games that fit the words in any language, the closest first. It forgives only if nothing fits as typed. */
export function search<Game extends Searchable>(games: readonly Game[], query: string): Entry<Game>[] {
  const words = keywordsOf(query);
  if (words.length === 0) return [];
  const index = indexOf(games);
  let matches = matching(index, words, asTyped);
  if (matches.length === 0) matches = matching(index, words, asMeant);
  if (matches.length === 0) matches = namedAmong(index, words);

  const typed = { text: query.trim().toLowerCase(), words: wordsOf(query), keywords: words };
  const ranked = matches
    .map((match) => ({ match, rank: rankOf(match, games[match.title.place], typed) }))
    .sort((one, other) => compareRanks(one.rank, other.rank))
    .map(({ match }) => match);
  return [...groupBy(ranked, ({ title }) => title.result).values()].map(([{ title, byName }]) => ({
    game: games[title.place],
    variant: title.variant,
    foundAs: title.kind === 'alias' && byName ? title.text : undefined,
  }));
}

function compareRanks(one: readonly number[], other: readonly number[]): number {
  const at = one.findIndex((key, index) => key !== other[index]);
  return at < 0 ? 0 : one[at] - other[at];
}

/** The titles that fit every word, or all the words as one, so that “free cell” finds FreeCell. */
function matching(
  { titles, engine }: Index,
  words: readonly string[],
  read: (word: string) => Query,
): Match[] {
  const asOne = read(words.join(''));
  return engine
    .search(words.length > 1 ? anyOf({ combineWith: 'AND', queries: words.map(read) }, asOne) : asOne)
    .map(({ id, match }) => ({
      title: titles[Number(id)],
      byName: Object.values(match).some((fields) => fields.includes('name')),
      byTrait: Object.values(match).some((fields) => fields.every((field) => field === 'traits')),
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
  // Another digit is another game: four suits are not a slip for two.
  const isForgiven = word.length >= FORGIVING_FROM && !/\d/.test(word);
  return anyOf(asTyped(word), unfinished, ...(isForgiven ? slips : []));
}

/** The games whose whole name stands among words that mean nothing here, as in “FreeCell online”. */
function namedAmong({ titles }: Index, words: readonly string[]): Match[] {
  const typed = words.map(inDigits);
  return titles
    .filter(({ kind }) => kind !== 'variant')
    .filter(({ keywords }) => keywords.length > 0 && keywords.every((word) => typed.includes(inDigits(word))))
    .map((title) => ({ title, byName: true, byTrait: false }));
}

/**
 * Keys to sort by, the lowest first. The library's own score would not do: it prefers rare words, and so
 * Spiderette to Spider.
 */
function rankOf(
  { title, byName, byTrait }: Match,
  game: Searchable,
  typed: Pick<Title, 'text' | 'words' | 'keywords'>,
): number[] {
  const { text, words, keywords, terms, kind, place } = title;
  const merits = [
    text.toLowerCase() === typed.text,
    keywords.map(inDigits).join('') === typed.keywords.map(inDigits).join(''),
    // Fillers break a tie: “Solitär 3 Karten” is Klondike, not Three Blind Mice.
    typed.keywords.length < typed.words.length && typed.words.every((word) => terms.includes(word)),
    kind === 'name' && keywords.join('').startsWith(typed.keywords.join('')),
    // In “easy spider” the name is not two words long, and it means Spider itself.
    byName && (byTrait ? game.id === game.family : words.length === typed.keywords.length),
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
