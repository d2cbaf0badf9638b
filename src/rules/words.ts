// The words that a key chooses from, each declared once with what it means in the small form. The types of `rules.ts`,
// the parser and the editor's completion follow from these tables; the compiler then asks for a word's help and for its
// sentence in the rule book.
import { isRed, KING, rankOf, suitOf, type Face, type Rank } from '../core/cards.ts';
import {
  ALWAYS,
  IF_ABSENT,
  IF_FALLING,
  IF_PRESENT,
  IF_RISING,
  UNLESS_FELL,
  UNLESS_ROSE,
  type Fit,
  type Opening,
  type Release,
  type Sequence,
  type Test,
} from './form.ts';

/** Gives each word of a table the table's type. */
function meanings<Meaning>(): <Word extends string>(table: Record<Word, Meaning>) => Record<Word, Meaning> {
  return (table) => table;
}

export function wordsOf<Word extends string>(table: Record<Word, unknown>): Word[] {
  return Object.keys(table) as Word[];
}

interface SuitMeaning {
  /** Asked of a card that opens the pile, too. */
  readonly admits?: (face: Face) => boolean;
  readonly pairs?: (lower: Face, upper: Face) => boolean;
}

export const SUIT_WORDS = meanings<SuitMeaning>()({
  same: { pairs: (lower, upper) => suitOf(lower) === suitOf(upper) },
  alternate: { pairs: (lower, upper) => isRed(lower) !== isRed(upper) },
  any: {},
  colour: { pairs: (lower, upper) => isRed(lower) === isRed(upper) },
  other: { pairs: (lower, upper) => suitOf(lower) !== suitOf(upper) },
  black: { admits: (face) => !isRed(face) },
  red: { admits: isRed },
  clubs: { admits: (face) => suitOf(face) === 0 },
  spades: { admits: (face) => suitOf(face) === 1 },
  hearts: { admits: (face) => suitOf(face) === 2 },
  diamonds: { admits: (face) => suitOf(face) === 3 },
});

export function passesSuit(word: keyof typeof SUIT_WORDS, lower: Face, upper: Face): boolean {
  const { admits, pairs } = SUIT_WORDS[word];
  return admits?.(upper) !== false && pairs?.(lower, upper) !== false;
}

/** Two cards. `up` and `down` say whether the upper is one step from the lower. */
export interface Pair {
  readonly lower: Face;
  readonly upper: Face;
  readonly rise: number;
  readonly up: boolean;
  readonly down: boolean;
}

/** `value` is the rank or the number that the word was written with. */
interface RankMeaning {
  /** The pairs that fit, each on its condition. */
  readonly fits: readonly (readonly [Fit, (pair: Pair, value: number) => boolean])[];
  /** Without it, the word lets any card open the pile. */
  readonly opens?: (rank: Rank, value: number, hasRef: boolean) => Fit;
  /** The rank that may leave the game without a partner. */
  readonly sheds?: (value: number) => Rank;
}

const always = (test: (pair: Pair, value: number) => boolean): RankMeaning => ({ fits: [[ALWAYS, test]] });

export const RANK_WORDS = meanings<RankMeaning>()({
  up: always(({ up }) => up),
  down: always(({ down }) => down),
  either: always(({ up, down }) => up || down),
  any: always(() => true),
  'one-way': {
    fits: [
      [IF_RISING, ({ up }) => up],
      [IF_FALLING, ({ down }) => down],
    ],
  },
  steady: {
    fits: [
      [UNLESS_FELL, ({ up }) => up],
      [UNLESS_ROSE, ({ down }) => down],
    ],
  },
  none: { fits: [] },
  same: always(({ rise }) => rise === 0),
  lower: always(({ rise }) => rise < 0),
  suited: always(({ lower, upper }) => suitOf(lower) === suitOf(upper)),
  present: { fits: [[IF_PRESENT, () => true]], opens: (_, __, hasRef) => (hasRef ? IF_PRESENT : ALWAYS) },
  absent: { fits: [[IF_ABSENT, () => true]] },
  sum: { ...always(({ lower, upper }, total) => rankOf(lower) + rankOf(upper) === total), sheds: Number },
  /** Written between two ranks, which `value` has a bit for. */
  with: always(({ lower, upper }, ranks) => ((1 << rankOf(lower)) | (1 << rankOf(upper))) === ranks),
  /** Written as the rank itself. */
  fixed: {
    ...always(({ upper }, rank) => rankOf(upper) === rank),
    opens: (rank, wanted) => (rank === wanted ? ALWAYS : 0),
  },
});

/** The rank words that may order a run. */
export const RUN_WORDS = ['up', 'down', 'either', 'same'] as const;

interface CarryMeaning {
  readonly wraps?: boolean;
  /** The ranks begin at the base rank. */
  readonly readsBase?: boolean;
  /** The step is the pile's number. */
  readonly numbered?: boolean;
  /** Takes the place of `rank`. */
  readonly follows?: (lower: Rank, upper: Rank) => boolean;
}

const doubles = (lower: Rank, upper: Rank): boolean => lower !== KING && upper === (2 * lower) % 13;

export const CARRY_WORDS = meanings<CarryMeaning>()({
  stop: {},
  wrap: { wraps: true },
  base: { readsBase: true },
  double: { follows: doubles },
  halve: { follows: (lower, upper) => doubles(upper, lower) },
  numbered: { wraps: true, numbered: true },
});

type TakeMeaning = Pick<Release, 'size'> &
  Partial<Pick<Release, 'amount' | 'buried'> & { unless: Test; once: true }>;

export const TAKE_WORDS = meanings<TakeMeaning>()({
  any: { size: 'any' },
  top: { size: 'one' },
  foundation: { size: 'oneHome' },
  all: { size: 'all' },
  one: { size: 'one', buried: true },
  merci: { size: 'one', buried: true, once: true },
  cells: { size: 'cells' },
  'cells+1': { size: 'cells', amount: 1 },
  supermove: { size: 'cellsAndGaps', amount: 1 },
  stray: { size: 'one', unless: 'allHome' },
  draw: { size: 'draw' },
});

/** How many cards the pile takes at once, when it is empty and onto a card. */
export const COUNT_WORDS = {
  one: { intoGap: 1, ontoCard: 1 },
  many: { intoGap: Infinity, ontoCard: Infinity },
  none: { intoGap: 1, ontoCard: 0 },
  never: { intoGap: 0, ontoCard: 0 },
};

type EmptyMeaning = Partial<Pick<Opening, 'most' | 'lead' | 'reversed'> & { sequence: Sequence }>;

export const EMPTY_WORDS = meanings<EmptyMeaning>()({
  any: {},
  single: { most: 1 },
  reverse: { reversed: true },
  base: { lead: 'base' },
  last: { lead: 'last' },
  fit: { lead: 'fit' },
  vanish: { most: 0 },
  'king-to-ace': { sequence: { direction: 'down', aceHigh: false } },
  'ace-to-two': { sequence: { direction: 'down', aceHigh: true } },
  'ace-to-king': { sequence: { direction: 'up', aceHigh: false } },
  'two-to-ace': { sequence: { direction: 'up', aceHigh: true } },
  'full-run': { sequence: { direction: 'round', aceHigh: false } },
  /** These two are written as the rank or the card itself. */
  rank: {},
  card: { most: 1 },
});

/** Unless a pile `keepsDown` its cards, its top card turns up however they were laid out. */
export const FACE_WORDS = meanings<{ keepsDown: boolean; liesOpen: (index: number) => boolean }>()({
  down: { keepsDown: true, liesOpen: () => false },
  up: { keepsDown: false, liesOpen: () => true },
  top: { keepsDown: false, liesOpen: () => false },
  striped: { keepsDown: false, liesOpen: (index) => index !== 0 && index !== 2 },
  alternate: { keepsDown: false, liesOpen: (index) => index % 2 === 0 },
});

export const REMOVE_WORDS = meanings<{ moved: boolean; covered: boolean; between?: true }>()({
  none: { moved: false, covered: false },
  both: { moved: true, covered: true },
  moved: { moved: true, covered: false },
  covered: { moved: false, covered: true },
  between: { moved: false, covered: false, between: true },
});

/** `waitsWhile` is asked of the receivers. */
export const DEALER_WORDS = meanings<{ repeats: boolean; waitsWhile?: Test }>()({
  all: { repeats: true },
  round: { repeats: false },
  'round-if-filled': { repeats: false, waitsWhile: 'anyEmpty' },
});

export const UNLESS_WORDS = meanings<{ test: Test; rank?: Rank }>()({
  empty: { test: 'allEmpty' },
  king: { test: 'onTop', rank: KING },
  'king-based': { test: 'atBase', rank: KING },
});

/** `keep` and `hands` are asked of the pile's whole group. */
export const GOAL_WORDS = meanings<Test | undefined>()({
  none: undefined,
  empty: 'allEmpty',
  home: 'homeOrEmpty',
  keep: 'atMost',
  sorted: 'sorted',
  hands: 'worth',
});

export const LOCK_WORDS = {
  in: { give: false, take: true, turn: false },
  out: { give: true, take: false, turn: false },
  both: { give: true, take: true, turn: false },
  covered: { give: true, take: true, turn: true },
};

/** What holds as long as the pile has to wait. */
export const UNTIL_KINDS = meanings<Test>()({
  oneEmpty: 'allFilled',
  allEmpty: 'anyLeft',
  cards: 'fewer',
  leaves: 'inPlay',
  base: 'noBase',
});

/** Each is a switch in `lower-dealing.ts`. */
export const GATHER_WORDS = [
  'shuffle',
  'packets',
  'gap',
  'hidden',
  'open',
  'rotate',
  'backwards',
  'stock',
  'anytime',
] as const;

/** What they mean for play is in `shapes.ts`. */
export const SHAPE_WORDS = ['row', 'column', 'grid', 'ring', 'flow', 'pyramid', 'funnel', 'peaks'] as const;

// These lists are in the order of their classic codes.
export const AUTO_WORDS = ['off', 'always', 'started', 'directed', 'safe'] as const;
export const BUTTON_WORDS = ['new', 'restart', 'undo', 'redo', 'hint', 'deal', 'collect', 'auto'] as const;
const SIDES = ['down', 'left', 'up', 'right'] as const;
export const SPREAD_WORDS = ['none', ...SIDES, 'down-left', 'up-left', 'down-right', 'up-right'] as const;
