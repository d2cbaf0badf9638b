// Settings drawn from the key table. Each key's own reader writes its value, so a new word is drawn the day it exists.
import { faceOf, printFace, RANK_NAMES, type Face, type Rank } from '../core/cards.ts';
import type { Random } from '../core/random.ts';
import { HELP_ENTRIES } from '../i18n/rules.ts';
import { START_OF_FILE } from './faults.ts';
import { SPELLINGS, type Scope, type WordKey } from './keys.ts';
import { Phrase } from './phrase.ts';

/** What a setting may speak of. */
export interface Stage {
  readonly groups: readonly string[];
  readonly ranks: number;
}

/** Gives a reader whatever it asks for, by chance, and notes it down. */
class RandomPhrase extends Phrase {
  readonly written: string[] = [];
  private readonly random: Random;
  private readonly ranks: number;

  constructor(random: Random, { groups, ranks }: Stage) {
    super([], START_OF_FILE, groups);
    this.random = random;
    this.ranks = ranks;
  }

  override get done(): boolean {
    return this.random.below(3) > 0;
  }

  override accept<const Word extends string>(...words: readonly Word[]): Word | undefined {
    return this.random.below(words.length + 2) < words.length ? this.word(...words) : undefined;
  }

  override word<const Word extends string>(...words: readonly Word[]): Word {
    const word = words[this.random.below(words.length)];
    return this.write(word, word);
  }

  override acceptRank(): Rank | undefined {
    return this.random.below(2) === 0 ? this.rank() : undefined;
  }

  override rank(): Rank {
    const rank = 1 + this.random.below(this.ranks);
    return this.write(rank, RANK_NAMES[rank - 1]);
  }

  override acceptCard(): Face | undefined {
    const face = faceOf(1 + this.random.below(2), 1 + this.random.below(this.ranks));
    return this.random.below(2) === 0 ? this.write(face, printFace(face)) : undefined;
  }

  override acceptNumber(least: number, most: number): number | undefined {
    return this.random.below(3) === 0 ? this.number(least, most) : undefined;
  }

  override number(least: number, most: number): number {
    const spread = this.random.below(3) === 0 ? 2 * this.ranks : 3;
    const number = Math.min(most, Math.max(least, -1) + this.random.below(spread));
    return this.write(number, `${number}`);
  }

  override decimal(least: number, most: number): number {
    return this.number(least, most);
  }

  private write<Value>(value: Value, text: string): Value {
    this.written.push(text);
    return value;
  }
}

function drawValue(random: Random, key: WordKey, stage: Stage): string {
  const phrase = new RandomPhrase(random, stage);
  key.read(phrase);
  return phrase.written.join(' ');
}

const KEYS = SPELLINGS.flatMap(({ text, name, key, scope }) =>
  'read' in key && text === name && key.form !== 'set' ? [{ name, key, scope }] : [],
);

/** One setting or a few. Keys that work together stand together in the table, so the later ones are its neighbours. */
export function drawSettings(random: Random, scope: Scope, piles: number, stage: Stage): string[] {
  const keys = KEYS.filter((key) => key.scope === scope);
  // A key is drawn the more often, the more words it has.
  const tickets = keys.flatMap(({ name }, index) =>
    HELP_ENTRIES.filter((entry) => entry.split(' ')[0] === name).map(() => index),
  );
  const first = tickets[random.below(tickets.length)];
  const before = Math.max(0, first - (random.below(3) === 0 ? 1 : 0));
  return keys.slice(before, first + [1, 1, 1, 2, 3][random.below(5)]).map(({ name, key }) => {
    const codes = [...(key.classic?.codes?.keys() ?? [])];
    if (codes.length > 0 && random.below(10) === 0)
      return `${key.classic?.name}_Mode= ${codes[random.below(Math.min(codes.length, 8))]}`;
    const values = key.form === 'each' && random.below(6) === 0 ? piles : 1;
    return `${name}= ${Array.from({ length: values }, () => drawValue(random, key, stage)).join(', ')}`;
  });
}

/** Every word of the language that has a meaning of its own, as `take any`. */
export const ALL_WORDS: readonly string[] = HELP_ENTRIES.filter((entry) => entry.includes(' '));

export function wordsIn(text: string): string[] {
  const kindOf = (word: string): string =>
    RANK_NAMES.includes(word) ? 'RANK' : /^\w+[CSHD]$/.test(word) ? 'CARD' : word;
  return [...text.matchAll(/^\s*([a-z-]+)= (.*)/gm)].flatMap(([, key, value]) =>
    value.split(/[\s,]+/).flatMap((word) => [`${key} ${word}`, `${key} ${kindOf(word)}`]),
  );
}
