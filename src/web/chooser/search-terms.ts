// Turns names and queries into the terms that a search compares.
import { SEARCH_WORDS } from '../../i18n/search-words.ts';

const VOCABULARIES = Object.values(SEARCH_WORDS);
const PATIENCE = VOCABULARIES.flatMap(({ patience }) => wordsOf(patience));

const FILLERS = [...PATIENCE, ...VOCABULARIES.flatMap(({ filler }) => wordsOf(filler))];

/** The end of “Spidersolitär”. */
const COMPOUND_END = new RegExp(`(?<=.)(${PATIENCE.join('|')})$`);

const DIGITS = new Map(
  VOCABULARIES.flatMap(({ numbers, larger }) => [
    ...wordsOf(numbers).map((word, index) => [word, `${index + 1}`] as const),
    ...Object.entries(larger).map(([digits, word]) => [wordsOf(word)[0], digits] as const),
  ]),
);

const SHORTEST_ENDING = 4;

/** Without case, accents and punctuation, and with ö, oe and o all alike. */
export function wordsOf(text: string): string[] {
  const plain = text
    .toLowerCase()
    .normalize('NFD')
    .replaceAll(/[\p{M}'’`´]/gu, '')
    .replaceAll('ß', 'ss')
    .replaceAll(/([aou])e/g, '$1');
  return plain.match(/\p{L}+|\p{N}+/gu) ?? [];
}

/** The words that tell games apart. Where there are none, as in “Solitaire”, the fillers have to. */
export function keywordsOf(text: string): string[] {
  const words = wordsOf(text);
  // “Spider so” is on its way to “Spider Solitaire”.
  const trails = (word: string, at: number): boolean =>
    at > 0 && at === words.length - 1 && PATIENCE.some((whole) => whole.startsWith(word));
  const telling = words.filter((word, at) => !FILLERS.includes(word) && !trails(word, at));
  return telling.length > 0 ? telling.map((word) => word.replace(COMPOUND_END, '')) : words;
}

export function inDigits(word: string): string {
  return DIGITS.get(word) ?? word;
}

/** Every word of a text, and its numbers in digits too. */
export function termsOf(text: string): string[] {
  return wordsOf(text).flatMap((word) => [word, inDigits(word)]);
}

/** The ends of a text's words, which find “Katzenschwanz” by “Schwanz”. */
export function endingsOf(text: string): string[] {
  return wordsOf(text).flatMap((word) =>
    Array.from({ length: word.length - SHORTEST_ENDING }, (_, index) => word.slice(index + 1)),
  );
}

/** The word with two neighbouring letters swapped, in every way: one slip of the fingers, but two edits. */
export function swapsOf(word: string): string[] {
  return Array.from(
    { length: word.length - 1 },
    (_, at) => word.slice(0, at) + word[at + 1] + word[at] + word.slice(at + 2),
  );
}
