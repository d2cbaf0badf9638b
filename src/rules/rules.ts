// A rule file after parsing and checking: every default filled in, every classic code turned into its meaning.
// Plain data. Groups and piles refer to each other by their index in `Rules.groups` and `Rules.piles`.
import type { Face, Rank, Suit } from '../core/cards.ts';
import type { Localized } from '../i18n/language.ts';
import type { Sources } from './form.ts';
import type { OpeningSettings } from './opening-keys.ts';
import type { PlainSettings } from './plain-keys.ts';
import type * as words from './words.ts';

export type { Sources };

export interface Rules {
  readonly name: Localized;
  readonly about: Localized;
  readonly tip: Localized;
  readonly aka: readonly string[];
  readonly family: string | undefined;
  /** Every variant of the file, and the id of the one that these rules are. */
  readonly variants: readonly Variant[];
  readonly variant: string | undefined;
  readonly decks: number;
  readonly suits: readonly Suit[];
  /** From low to high. */
  readonly ranks: readonly Rank[];
  readonly shuffle: 'standard' | 'microsoft';
  readonly discard: Rank | undefined;
  readonly startScore: number;
  readonly buttons: readonly TableButton[];
  /** In file order, without the groups that have no piles. */
  readonly groups: readonly Group[];
  readonly piles: readonly Pile[];
  /** The pile that gets the rest of the pack. */
  readonly stock: number | undefined;
}

interface Variant {
  readonly id: string;
  readonly name: Localized;
}

export interface Point {
  readonly x: number;
  readonly y: number;
}

export type ButtonAction = (typeof words.BUTTON_WORDS)[number];

export interface TableButton extends Point {
  readonly width: number;
  readonly height: number;
  readonly text: string;
  readonly action: ButtonAction;
}

export type Role = 'pile' | 'stock' | 'waste' | 'foundation' | 'tableau' | 'reserve' | 'cell';

export type Shape =
  | { readonly kind: Exclude<(typeof words.SHAPE_WORDS)[number], 'grid' | 'peaks'> }
  | { readonly kind: 'grid'; readonly columns: number }
  | { readonly kind: 'peaks'; readonly peaks: number };

export interface Group {
  /** In lower case. */
  readonly name: string;
  /** What to call the group's piles on the table, if the file says. */
  readonly label: Localized;
  /** How the rules in words speak of the group: up to four forms, parted by commas. */
  readonly wording: Localized;
  readonly role: Role;
  readonly piles: readonly number[];
  readonly shape: Shape;
  /** No point (lay it out automatically), one for the first pile, or one for each pile. */
  readonly at: readonly Point[];
  /** The line of the group's heading. */
  readonly line: number;
}

export interface Pile extends OpeningSettings, PlainSettings {
  /** As in moves: `tableau3`, or `waste` in a group of one. */
  readonly name: string;
  readonly group: number;
  /** Its number in the group, from 1. */
  readonly number: number;
  /** The piles that overlap it in a pyramid or in peaks. */
  readonly coveredBy: readonly number[];
  /** Under `ref= previous`, the pile before it in its row, or itself if it is the first. */
  readonly ref: number | undefined;

  /** Zero under `preset= until-king`. */
  readonly cards: number;
  readonly hidden: number;
  readonly preset: Preset;
  readonly face: keyof typeof words.FACE_WORDS;
  readonly spread: Spread;

  /** Alternatives; none means that nothing may be taken. */
  readonly take: readonly Take[];
  readonly grow: number;
  readonly run: Run;

  readonly count: keyof typeof words.COUNT_WORDS;
  /** Infinity without a limit. */
  readonly max: number;
  readonly from: Sources | undefined;
  readonly suit: SuitRule;
  /** Alternatives. */
  readonly rank: readonly RankRule[];
  readonly carry: Carry;
  /** `carry= reverse`: a packet lands reversed on this pile when it is occupied. */
  readonly reverse: boolean;
  readonly step: number;
  /** Alternatives; none means that the empty pile takes nothing. */
  readonly empty: readonly EmptyRule[];
  readonly home: Rank | undefined;
  readonly remove: keyof typeof words.REMOVE_WORDS;
  readonly fetch: 'off' | 'next' | 'same' | Rank;
  readonly lock: Lock | undefined;
  /** Until then it does not deal, and is neither dealt to nor refilled. */
  readonly wait: Until | undefined;

  readonly deal: Deal;
  /** Infinity for `unlimited`, as in `collect`. */
  readonly redeals: number;
  readonly collect: number;
  readonly gather: readonly (typeof words.GATHER_WORDS)[number][];
  /** The piles to try, in order, when this one is empty. */
  readonly refill: readonly number[];

  readonly auto: (typeof words.AUTO_WORDS)[number];
  readonly test: boolean;
  readonly goal: Goal;
  readonly score: Scores;
}

export type Preset =
  | { readonly kind: 'none' | 'same' | 'until-king' }
  /** A rank or a card, resolved: one face for each of the pile's `cards`, from the base. The pack holds them all. */
  | { readonly kind: 'fixed'; readonly faces: readonly Face[] };

export interface Spread {
  readonly direction: (typeof words.SPREAD_WORDS)[number];
  /** How many top cards are fanned; Infinity for all. */
  readonly limit: number;
}

export type Take =
  | { readonly kind: Exclude<keyof typeof words.TAKE_WORDS, 'draw'> }
  | { readonly kind: 'draw'; readonly count: number };

export type FixedSuitRule = 'black' | 'red' | 'clubs' | 'spades' | 'hearts' | 'diamonds';

export type SuitRule = keyof typeof words.SUIT_WORDS;

export type RankRule =
  | { readonly kind: Exclude<keyof typeof words.RANK_WORDS, 'fixed' | 'sum' | 'with'> }
  | { readonly kind: 'with'; readonly ranks: readonly [Rank, Rank] }
  | { readonly kind: 'fixed'; readonly rank: Rank }
  | { readonly kind: 'sum'; readonly total: number };

export type Carry = keyof typeof words.CARRY_WORDS;

export interface Run {
  readonly suit: SuitRule;
  readonly rank: 'any' | (typeof words.RUN_WORDS)[number];
  readonly carry: Carry;
}

/** What a pile may wait for. `piles` are those that have to be empty, `value` is a number of cards or a face. */
export interface Until {
  readonly kind: keyof typeof words.UNTIL_KINDS;
  readonly piles: readonly number[];
  readonly value: number;
}

export interface Lock {
  readonly way: keyof typeof words.LOCK_WORDS;
  readonly until: Until;
}

export type WholeSuit = 'king-to-ace' | 'ace-to-two' | 'ace-to-king' | 'two-to-ace';

/** With `packets`, it takes several cards at once although the pile is built one card at a time. It holds only `after` those piles are empty. */
export type EmptyRule = {
  readonly from?: Sources;
  readonly packets?: true;
  readonly after?: readonly number[];
} & (
  | { readonly kind: Exclude<keyof typeof words.EMPTY_WORDS, 'rank' | 'card'> }
  | { readonly kind: 'rank'; readonly rank: Rank }
  | { readonly kind: 'card'; readonly face: Face }
);

export type Deal =
  | { readonly kind: 'none' }
  | { readonly kind: 'dealer'; readonly mode: keyof typeof words.DEALER_WORDS }
  | {
      readonly kind: 'receiver';
      readonly unless: readonly (keyof typeof words.UNLESS_WORDS)[];
      /** When it is dealt this rank, the dealer's next two cards go to the stock. */
      readonly rank: Rank | undefined;
    };

export type Goal =
  | { readonly kind: Exclude<keyof typeof words.GOAL_WORDS, 'keep' | 'sorted' | 'hands'> }
  | { readonly kind: 'hands'; readonly points: number }
  | { readonly kind: 'sorted'; readonly cards: number; readonly run: Run }
  | { readonly kind: 'keep'; readonly cards: number };

export interface Scores {
  readonly in: number;
  readonly out: number;
  readonly show: number;
  readonly full: number;
  readonly left: number;
  readonly streak: number;
}
