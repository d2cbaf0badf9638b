// What the key table knows about a key's words, for an editor and for the reference page.
import { parseFace } from '../core/cards.ts';
import type { Language } from '../i18n/language.ts';
import { HELP_ENTRIES, ruleHelpTexts, type HelpEntry } from '../i18n/rules.ts';
import { Faults, START_OF_FILE } from './faults.ts';
import type { KeyName, WordKey } from './keys.ts';
import { Phrase, rankFromWord } from './phrase.ts';
import { attempt } from './read-value.ts';
import type { Token } from './syntax.ts';
import type * as words from './words.ts';

type Explained<Entry extends HelpEntry> = Entry;

/** Does not compile while a word lacks its help. */
export type WordEntry = Explained<
  | `suit ${keyof typeof words.SUIT_WORDS}`
  | `rank ${Exclude<keyof typeof words.RANK_WORDS, 'fixed'>}`
  | `carry ${keyof typeof words.CARRY_WORDS}`
  | `take ${keyof typeof words.TAKE_WORDS}`
  | `count ${keyof typeof words.COUNT_WORDS}`
  | `empty ${Exclude<keyof typeof words.EMPTY_WORDS, 'rank' | 'card'>}`
  | `face ${keyof typeof words.FACE_WORDS}`
  | `remove ${keyof typeof words.REMOVE_WORDS}`
  | `deal ${keyof typeof words.DEALER_WORDS | keyof typeof words.UNLESS_WORDS}`
  | `goal ${keyof typeof words.GOAL_WORDS}`
  | `lock ${keyof typeof words.LOCK_WORDS}`
  | `shape ${(typeof words.SHAPE_WORDS)[number]}`
  | `gather ${(typeof words.GATHER_WORDS)[number]}`
>;

/** Keys that use the words of other keys. */
const BORROWS: Partial<Record<KeyName, readonly KeyName[]>> = {
  run: ['suit', 'rank', 'carry'],
  empty: ['from'],
  wait: ['lock'],
  goal: ['suit', 'rank', 'carry'],
};

export function keyHelp(key: KeyName, language: Language): string {
  return ruleHelpTexts.in(language)(key);
}

export function wordHelp(key: KeyName, word: string, language: Language): string | undefined {
  const kind = rankFromWord(word) ? 'RANK' : parseFace(word) === undefined ? word : 'CARD';
  const wanted = [key, ...(BORROWS[key] ?? [])].flatMap((owner) => [`${owner} ${word}`, `${owner} ${kind}`]);
  const [entry] = wanted.flatMap((name) => HELP_ENTRIES.filter((known) => known === name));
  return entry && ruleHelpTexts.in(language)(entry);
}

/** The words that may follow `typed` in one value. The key's own reader is asked, so they cannot drift. */
export function wordsAfter(key: WordKey, typed: readonly Token[], groups: readonly string[]): string[] {
  const phrase = new Phrase(typed, START_OF_FILE, groups);
  attempt(new Faults(), () => key.read(phrase));
  return phrase.done ? [...new Set(phrase.expected)] : [];
}
