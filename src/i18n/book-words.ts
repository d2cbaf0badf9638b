// The grammar of the rule book: articles, cases, number words and lists.
import { rankOf, type Face, type Rank } from '../core/cards.ts';
import { aRank, cardName, rankName } from './cards.ts';
import { localeOf, type Language } from './language.ts';
import { defineFormat } from './texts.ts';

export interface Grammar {
  /** “an ace”, as the subject of a sentence. */
  aRank(rank: Rank): string;
  /** “aces”. */
  ranks(rank: Rank): string;
  /** “the queen of hearts”, as the subject of a sentence. */
  theCard(face: Face): string;
  /** “from ace to king”. */
  fromTo(first: Rank, last: Rank): string;
  /** “first”. */
  ordinal(number: number): string;
  /** “first”, after “from the”. */
  ordinalOfSource(number: number): string;
  /** For values that belong to several piles in turn. */
  respectively(items: readonly string[]): string;
}

const NUMBERS: Record<Language, readonly string[]> = {
  en: 'no one two three four five six seven eight nine ten eleven twelve'.split(' '),
  de: 'null eins zwei drei vier fünf sechs sieben acht neun zehn elf zwölf'.split(' '),
};

export function list(items: readonly string[], joiner: 'and' | 'or', language: Language): string {
  if (items.length < 2) return items.join('');
  const type = joiner === 'and' ? 'conjunction' : 'disjunction';
  return new Intl.ListFormat(localeOf(language), { type }).format(items);
}

const ENGLISH_ORDINALS = 'first second third fourth fifth sixth seventh eighth'.split(' ');
const ENGLISH_ENDINGS: Partial<Record<string, string>> = { one: 'st', two: 'nd', few: 'rd' };

const en: Grammar = {
  aRank: (rank) => aRank(rank, 'en'),
  ranks: (rank) => `${rankName(rank, 'en')}${rank === 6 ? 'es' : 's'}`,
  theCard: (face) => `the ${cardName(face, 'en')}`,
  fromTo: (first, last) => `from ${rankName(first, 'en')} to ${rankName(last, 'en')}`,
  ordinal: (number) =>
    ENGLISH_ORDINALS[number - 1] ??
    `${number}${ENGLISH_ENDINGS[new Intl.PluralRules('en', { type: 'ordinal' }).select(number)] ?? 'th'}`,
  ordinalOfSource: (number) => en.ordinal(number),
  respectively: (items) => `${list(items, 'and', 'en')} respectively`,
};

const GERMAN_PLURALS =
  'Asse Zweien Dreien Vieren Fünfen Sechsen Siebenen Achten Neunen Zehnen Buben Damen Könige';
const GERMAN_ORDINALS = 'erste zweite dritte vierte fünfte sechste siebte achte'.split(' ');
const GERMAN_ARTICLES = {
  masculine: { the: 'der', from: 'vom', to: 'zum' },
  feminine: { the: 'die', from: 'von der', to: 'zur' },
  neuter: { the: 'das', from: 'vom', to: 'zum' },
};

const articles = (rank: Rank): (typeof GERMAN_ARTICLES)['neuter'] =>
  GERMAN_ARTICLES[rank === 1 ? 'neuter' : rank === 11 || rank === 13 ? 'masculine' : 'feminine'];
const dative = (rank: Rank): string => `${rankName(rank, 'de')}${rank === 11 ? 'n' : ''}`;

const de: Grammar = {
  aRank: (rank) => aRank(rank, 'de'),
  ranks: (rank) => GERMAN_PLURALS.split(' ')[rank - 1],
  theCard: (face) => `${articles(rankOf(face)).the} ${cardName(face, 'de')}`,
  fromTo: (first, last) =>
    `${articles(first).from} ${dative(first)} bis ${articles(last).to} ${dative(last)}`,
  ordinal: (number) => GERMAN_ORDINALS[number - 1] ?? `${number}.`,
  ordinalOfSource: (number) => de.ordinal(number).replace(/e$/, 'en'),
  respectively: (items) => `${items.slice(0, -1).join(', ')} bzw. ${items.at(-1)}`,
};

export const GRAMMAR: Record<Language, Grammar> = { en, de };

// `{{count, words}}` spells out small numbers.
defineFormat('words', (number, language) => NUMBERS[language][Number(number)] ?? number);

const GERMAN_STEPS = 'Einer Zweier Dreier Vierer Fünfer Sechser Siebener Achter Neuner Zehner'.split(' ');

// German has a word for each size of step: `in {{count, inSteps}}` reads “in Dreierschritten”.
defineFormat('inSteps', (number) => {
  const size = GERMAN_STEPS.at(Number(number) - 1);
  return size ? `${size}schritten` : `${number}er-Schritten`;
});
