// What the fair player dislikes, for each kind of rules. `scripts/fit.ts` fits the figures.
import type { CompiledPile, CompiledRules } from '../../patience/engine/compile.ts';
import type { HomeOrder } from '../../patience/analysis/home-order.ts';
import { isBuiltOn, mayKeepCards, wantsWholeRuns } from '../../patience/analysis/piles.ts';
import fitted from './fitted.json' with { type: 'json' };

const NOTHING = {
  /** A card on the table that is not home. */
  card: 0,
  /** The same, for each turn by which it goes home before the last. */
  early: 0,
  /** A card in a stock, or in a waste that comes round again. */
  stock: 0,
  stockEarly: 0,
  /** A card on a pile with `home` that is not home. */
  stray: 0,
  /** The same, for each turn that it has to wait. */
  strayLate: 0,
  faceDown: 0,
  /** The same, for each card under it. */
  faceDownHeight: 0,
  /** A face-up card above a face-down one. */
  overFaceDown: 0,
  /** A card that does not fit the one below. */
  misfit: 0,
  /** A card that fits the one below but cannot travel with it. */
  loose: 0,
  /** An occupied pile that would take any card. */
  occupied: 0,
  /** A face-up card, for each card under it. */
  height: 0,
  /** A card above one that goes home in an earlier turn. */
  overEarlier: 0,
  /** Any other card, for each turn by which it goes home before the one below. */
  slack: 0,
  /** A card, for each card under it that it has to wait for. */
  overPredecessor: 0,
  /** A card, for each `early` of the cards under it. */
  burying: 0,
  /** Before a deal: a card that could go home if it were free, for each card that will lie on it. */
  overReady: 0,
  /** Before a deal: the last copy of a card above one that it has to wait for. */
  deadlock: 0,
  /** Before a deal, divided by one more than the gaps for strays. */
  fewGaps: 0,
  /** A move. Never 0: that advice cannot loop rests on it. */
  move: 1,
  /** A click on a dealer that shows nothing new. Never 0 either. */
  click: 1,
  /** Using up one of a limited number of redeals. */
  redeal: 1000,
  /** Dealing unseen cards rather than turning one on the table. */
  deal: 0,
};

export type Weights = Readonly<typeof NOTHING>;

/** A kind's entry in `fitted.json`. The first weighting is the rule; the others are for when it finds no way on. */
export interface Fit {
  readonly weightings: readonly Partial<Weights>[];
}

/** The last resort where a stock deals only when no pile is empty: fill the gaps at any price. */
const FILLING_GAPS: Partial<Weights> = { misfit: 100, loose: 80, occupied: -5000, move: 100, click: 100 };

export function weightsFor(compiled: CompiledRules, order: HomeOrder, fit?: Fit): Weights[] {
  const { weightings } = fit ?? fitted[kindOfPlay(compiled, order)];
  const waits = compiled.dealers.some(({ facts }) => facts.has('click:anyEmpty'));
  return [...weightings, ...(waits ? [FILLING_GAPS] : [])].map((some) => ({ ...NOTHING, ...some }));
}

export function kindOfPlay(compiled: CompiledRules, order: HomeOrder): keyof typeof fitted {
  const { dealers, takers, stock, faces } = compiled;
  if (wantsWholeRuns(compiled)) return 'runs';
  if (!order.isKnown) return 'clearing';
  if (takers.some((pile) => pile.home !== undefined)) return 'strays';
  if (dealers.some((dealer) => dealer.redeals === Infinity)) return 'cyclingStock';
  if (stock === undefined) return 'open';
  const buildsByRule = (pile: CompiledPile): boolean =>
    !mayKeepCards(pile) && isBuiltOn(pile) && pile.builds.followers[faces[0]].length < faces.length;
  return takers.some(buildsByRule) ? 'built' : 'heaps';
}
