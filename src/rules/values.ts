// Readers for the values that are more than one word out of a list.
import { LIMITS } from '../core/limits.ts';
import { WHOLE_NUMBER, type Phrase } from './phrase.ts';
import type { Deal, EmptyRule, Goal, Pile, RankRule, Run, Shape, Spread, SuitRule, Take } from './rules.ts';
import type { NamedEmptyRule, NamedLock, NamedPreset, NamedSources, NamedUntil, Patch } from './settings.ts';
import * as words from './words.ts';

/** No count or score needs to be larger, and sums of them still fit 32 bits. */
export const LARGEST_NUMBER = 1_000_000;
const FARTHEST_PLACE = 1000;
const LARGEST_SUM = 26;

const { wordsOf } = words;
const CARRIES = wordsOf(words.CARRY_WORDS);
const RANK_RULES = wordsOf(words.RANK_WORDS).filter((word) => word !== 'fixed' && word !== 'with');
const EMPTY_RULES = wordsOf(words.EMPTY_WORDS).filter((word) => word !== 'rank' && word !== 'card');

/** A number past the limit gets a message of its own. */
export function readUpToLimit(phrase: Phrase, least: number, limit: 'piles' | 'cards'): number {
  const most = LIMITS[limit];
  if (Number(phrase.peek()) > most)
    phrase.fail(limit === 'piles' ? 'tooManyPiles' : 'tooManyCards', { most });
  return phrase.number(least, most);
}

export function readTimes(phrase: Phrase, least = 0): number {
  return phrase.accept('unlimited') ? Infinity : phrase.number(least, LARGEST_NUMBER);
}

export function readPlace(phrase: Phrase): number {
  return phrase.decimal(-FARTHEST_PLACE, FARTHEST_PLACE);
}

export function readShape(phrase: Phrase): Shape {
  const kind = phrase.word(...words.SHAPE_WORDS);
  if (kind === 'grid') return { kind, columns: phrase.number(1, LIMITS.piles) };
  // How many peaks there are follows from the number of piles.
  return kind === 'peaks' ? { kind, peaks: 0 } : { kind };
}

export function readSpread(phrase: Phrase): Spread {
  const direction = phrase.word(...words.SPREAD_WORDS);
  return { direction, limit: phrase.acceptNumber(1, LIMITS.cards) ?? Infinity };
}

export function readPreset(phrase: Phrase): NamedPreset {
  const kind = phrase.accept('none', 'same', 'until-king');
  return kind ? { kind } : readRankOrCard(phrase);
}

export function readTake(phrase: Phrase): Take | undefined {
  const kind = phrase.word('none', ...wordsOf(words.TAKE_WORDS));
  if (kind === 'draw') return { kind, count: phrase.number(1, LIMITS.cards) };
  return kind === 'none' ? undefined : { kind };
}

export function readSuitRule(phrase: Phrase): SuitRule {
  return phrase.word(...wordsOf(words.SUIT_WORDS));
}

export function readRankRule(phrase: Phrase): RankRule {
  const kind = phrase.accept(...RANK_RULES);
  if (kind === 'sum') return { kind, total: phrase.number(1, LARGEST_SUM) };
  if (kind) return { kind };
  const rank = phrase.rank();
  return phrase.accept('with') ? { kind: 'with', ranks: [rank, phrase.rank()] } : { kind: 'fixed', rank };
}

export function readCarry(phrase: Phrase): Pick<Pile, 'carry' | 'reverse'> {
  const reverse = phrase.accept('reverse') !== undefined;
  return { reverse, carry: reverse ? (phrase.accept(...CARRIES) ?? 'stop') : phrase.word(...CARRIES) };
}

export function readRun(phrase: Phrase): Run {
  const suit = readSuitRule(phrase);
  const rank = phrase.accept(...words.RUN_WORDS) ?? 'any';
  // Like every `carry` word, `reverse` may stand here, but nothing lands while a run is tested.
  if (phrase.peek() === 'reverse') return { suit, rank, carry: readCarry(phrase).carry };
  return { suit, rank, carry: phrase.accept(...CARRIES) ?? 'stop' };
}

export function readEmptyRule(phrase: Phrase): NamedEmptyRule | undefined {
  const kind = phrase.accept('none', ...EMPTY_RULES);
  if (kind === 'none') return undefined;
  const plain: EmptyRule = kind ? { kind } : readRankOrCard(phrase);
  const { most, sequence } = words.EMPTY_WORDS[plain.kind];
  const rule =
    most === undefined && !sequence && phrase.accept('packets')
      ? { ...plain, packets: true as const }
      : plain;
  const after = phrase.accept('after') && phrase.word(...phrase.places);
  return { rule, ...(after && { after }), from: phrase.accept('from') && readSources(phrase) };
}

/** Undefined for `any`. A group may be called like one of these words, and then its name wins. */
export function readSources(phrase: Phrase): NamedSources | undefined {
  if (!phrase.groups.includes('any') && phrase.accept('any')) return undefined;
  const groups = new Set<string>();
  const steps = { right: new Set<number>(), left: new Set<number>() };
  const near = new Set<NamedSources['near'][number]>();
  do {
    const name = phrase.word(...phrase.places, 'right', 'left', 'touching', 'line');
    const isGroup = phrase.groups.includes(name);
    if ((name === 'right' || name === 'left') && (WHOLE_NUMBER.test(phrase.peek()) || !isGroup)) {
      do steps[name].add(phrase.number(1, LIMITS.piles));
      while (WHOLE_NUMBER.test(phrase.peek()));
    } else if ((name === 'touching' || name === 'line') && !isGroup) near.add(name);
    else groups.add(name);
  } while (!phrase.done && phrase.peek() !== 'or');
  return { groups: [...groups], right: [...steps.right], left: [...steps.left], near: [...near] };
}

export function readLock(phrase: Phrase): NamedLock | undefined {
  const way = phrase.word('none', ...wordsOf(words.LOCK_WORDS));
  return way === 'none' ? undefined : { way, until: readUntil(phrase) };
}

/** A group may be called `base`, `all` or `and`, and then its name wins. */
export function readUntil(phrase: Phrase): NamedUntil {
  const accept = (word: string): boolean =>
    !phrase.groups.includes(word) && phrase.accept(word) !== undefined;
  phrase.word('until');
  if (accept('base')) return { kind: 'base', groups: [], value: 0 };
  const cards = phrase.acceptNumber(1, LIMITS.cards);
  if (cards) return { kind: phrase.word('cards'), groups: [], value: cards };
  const face = phrase.places.includes(phrase.peek()) ? undefined : phrase.acceptCard();
  if (face !== undefined) return { kind: phrase.word('leaves'), groups: [], value: face };

  const saysAll = accept('all');
  const first = phrase.word(...phrase.places);
  const saysAnd = accept('and');
  const others = saysAnd || !phrase.done ? readList(phrase, phrase.places, saysAnd ? 'and' : undefined) : [];
  return { kind: saysAll || saysAnd ? 'allEmpty' : 'oneEmpty', groups: [first, ...others], value: 0 };
}

export function readListOrNone<Word extends string>(phrase: Phrase, choices: readonly Word[]): Word[] {
  return phrase.accept('none') ? [] : readList(phrase, choices);
}

export function readDeal(phrase: Phrase): Deal {
  if (phrase.accept('none')) return { kind: 'none' };
  const mode = phrase.accept(...wordsOf(words.DEALER_WORDS));
  if (mode) return { kind: 'dealer', mode };
  const plain = phrase.accept('one');
  const rank = plain ? undefined : phrase.acceptRank();
  const conditional = plain || rank ? phrase.accept('unless') : phrase.word('unless');
  const unless = conditional ? readList(phrase, wordsOf(words.UNLESS_WORDS), 'or') : [];
  return { kind: 'receiver', unless, rank };
}

export function readGoal(phrase: Phrase): Goal {
  const kind = phrase.word(...wordsOf(words.GOAL_WORDS));
  if (kind === 'sorted') return { kind, cards: phrase.number(1, LIMITS.cards), run: readRun(phrase) };
  if (kind === 'hands') return { kind, points: phrase.number(0, LARGEST_NUMBER) };
  return kind === 'keep' ? { kind, cards: phrase.number(0, LIMITS.cards) } : { kind };
}

export function readCount(phrase: Phrase): Pile['count'] {
  return phrase.word(...wordsOf(words.COUNT_WORDS));
}

/** Reads what a code of the obsolete `ADD_Mode` stands for: several keys, each with its value. */
export function readAddMode(phrase: Phrase): Patch {
  const after = <T>(key: string, read: (phrase: Phrase) => T): T => {
    if (!phrase.accept(key)) phrase.fail('addNeedsCode');
    return read(phrase);
  };
  return {
    suit: after('suit', readSuitRule),
    rank: [after('rank', readRankRule)],
    ...after('carry', readCarry),
    count: after('count', readCount),
    impliedEmpty: phrase.accept('empty') && phrase.alternatives(readEmptyRule),
  };
}

function readRankOrCard(phrase: Phrase): Extract<NamedPreset, { kind: 'rank' | 'card' }> {
  const face = phrase.acceptCard();
  return face === undefined ? { kind: 'rank', rank: phrase.rank() } : { kind: 'card', face };
}

function readList<const Word extends string>(
  phrase: Phrase,
  choices: readonly Word[],
  joiner?: string,
): Word[] {
  const found = new Set<Word>();
  do found.add(phrase.word(...choices));
  while ((joiner && phrase.accept(joiner)) || !phrase.done);
  return [...found];
}
