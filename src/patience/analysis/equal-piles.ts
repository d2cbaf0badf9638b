// Equal piles. Swapping the cards of two piles that follow the same rules, and that no rule tells apart by their place,
// maps every game onto another. So their order is left out of the key, and only the first of equal gaps is tried.
import { OPENING_KEYS } from '../../rules/opening-keys.ts';
import type { Pile } from '../../rules/rules.ts';
import type { Board } from '../engine/board.ts';
import type { CompiledPile, CompiledRules } from '../engine/compile.ts';
import { collectsLeft, redealsLeft } from '../engine/queries.ts';
import { onlyShrinks } from './piles.ts';
import { reviewedFor } from './reviews.ts';
import { CLASSIC, DEALER, GATHERING, NEIGHBOURS, OVERLAP, RECEIVER, tolerate, without } from './tolerance.ts';

const PLACELESS = without(
  CLASSIC,
  ...[OVERLAP, NEIGHBOURS, DEALER],
  ...(['takesFromRight', 'isCounted', 'refillsOthers', 'grows', 'isStock'] as const),
);
const ANY_PILE = tolerate('equal piles: any pile', CLASSIC, reviewedFor('order'));
const AFTER_DEALING = tolerate(
  'equal piles: once nothing more is dealt',
  PLACELESS,
  reviewedFor('placeless'),
);
const WHILE_DEALING = tolerate(
  'equal piles: while cards are dealt',
  without(PLACELESS, RECEIVER, GATHERING),
  reviewedFor('placeless'),
);

export class PileClasses {
  readonly whileDealing: Int32Array;
  readonly afterDealing: Int32Array;
  private readonly changes: boolean;
  private readonly dealsForEver: boolean;

  constructor(compiled: CompiledRules, enabled = true) {
    const { piles, dealers } = compiled;
    const texts = piles.map((pile) => rulesAsText(compiled, pile));
    const applies = enabled && piles.every(ANY_PILE.allows);
    // Gaps are refilled from left to right, which matters if another kind of pile stands between two equal ones.
    const refillsInOrder = (pile: CompiledPile): boolean =>
      pile.refill.length > 0 && pile.siblings.some((index) => texts[index] !== texts[pile.index]);
    const classes = (allows: (pile: CompiledPile) => boolean): Int32Array => {
      const moves = piles.map((pile) => applies && allows(pile) && !refillsInOrder(pile));
      return Int32Array.from(texts, (own, index) =>
        moves[index] ? texts.findIndex((text, other) => text === own && moves[other]) : index,
      );
    };
    this.afterDealing = classes(AFTER_DEALING.allows);
    this.whileDealing = classes(WHILE_DEALING.allows);
    this.changes = this.whileDealing.join() !== this.afterDealing.join();
    this.dealsForEver = !dealers.every(onlyShrinks);
  }

  /** For each pile, the first pile that is interchangeable with it. */
  on(board: Board): Int32Array {
    return this.changes && this.dealsAgain(board) ? this.whileDealing : this.afterDealing;
  }

  /** Whether a deal, a redeal or a collection may be still to come. */
  dealsAgain(board: Board): boolean {
    const { dealers, collectors } = board.compiled;
    for (const pile of dealers)
      if (board.heights[pile.index] > 0 || redealsLeft(board, pile) > 0) return true;
    for (const pile of collectors) if (collectsLeft(board, pile) > 0) return true;
    return this.dealsForEver;
  }
}

/** Settings that play no part once the cards are dealt. `cards` and `hidden` do in a collection, where no piles are equal. */
const IDLE: readonly string[] = [
  ...(['name', 'number', 'cards', 'hidden', 'preset'] satisfies (keyof Pile)[]),
  ...Object.keys(OPENING_KEYS),
  ...(['spread', 'auto', 'test', 'score'] satisfies (keyof Pile)[]),
];

/** Equal for piles of one group that play by the same rules, but for the setting `aside`. */
function rulesAsText({ rules }: CompiledRules, pile: CompiledPile, aside?: keyof Pile): string {
  const settings = Object.entries(rules.piles[pile.index]).filter(
    ([key]) => key !== aside && !IDLE.includes(key),
  );
  const facts = [...pile.facts].sort();
  return JSON.stringify([Object.fromEntries(settings), pile.building.name, pile.running.name, facts]);
}

export function playAlike(
  compiled: CompiledRules,
  piles: readonly CompiledPile[],
  aside?: keyof Pile,
): boolean {
  return new Set(piles.map((pile) => rulesAsText(compiled, pile, aside))).size === 1;
}
