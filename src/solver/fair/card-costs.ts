import { rankOf } from '../../core/cards.ts';
import type { Board } from '../../patience/engine/board.ts';
import { cardFace, isFaceDown } from '../../patience/engine/card.ts';
import type { CompiledPile, CompiledRules } from '../../patience/engine/compile.ts';
import { bondOf, LOOSE, MISFIT } from '../cost/card-cost.ts';
import { isBlank } from './blindfold.ts';
import { NEEDED_FIRST, ROW, type HomeOrder } from '../../patience/analysis/home-order.ts';
import { comesRound, isFoundation, mayKeepCards } from '../../patience/analysis/piles.ts';
import type { Weights } from './weights.ts';

const LAST_TURN = 12;

/** Cards have arrived here. */
const DESTINATION = 0;
const STOCK = 1;
/** A pile with `home`. One that looks at its neighbour is judged by `Appraisal`, row by row. */
const HOMESTEAD = 2;
const TABLE = 3;

export type PileKind = typeof DESTINATION | typeof STOCK | typeof HOMESTEAD | typeof TABLE;

/** What each card costs where it lies, judged by the cards under it alone. */
export class CardCosts {
  private readonly board: Board;
  private readonly order: HomeOrder;
  /** How late each face goes home, from 0 to LAST_TURN. */
  private readonly turns: Uint8Array;
  private readonly weights: Weights;
  private readonly kinds: readonly PileKind[];
  private readonly takesAnyCard: readonly boolean[];

  constructor(board: Board, order: HomeOrder, kinds: readonly PileKind[], weights: Weights) {
    const { piles, faces } = board.compiled;
    this.board = board;
    this.order = order;
    const last = Math.max(1, ...order.soonest);
    this.turns = order.soonest.map((level) => (order.isKnown ? Math.round((LAST_TURN * level) / last) : 0));
    this.weights = weights;
    this.kinds = kinds;
    this.takesAnyCard = piles.map((pile) => pile.intoGap > 0 && pile.openers.length === faces.length);
  }

  /** Whether the card still has to go somewhere. */
  isAway(pile: CompiledPile): boolean {
    const kind = this.kinds[pile.index];
    if (kind !== HOMESTEAD) return kind !== DESTINATION;
    const base = this.board.cardAt(pile.index, 0);
    return isBlank(base) || rankOf(cardFace(base)) !== pile.home;
  }

  /** For a card that is away. */
  of(pile: CompiledPile, index: number): number {
    const { board, weights } = this;
    const card = board.cardAt(pile.index, index);
    const turn = isBlank(card) ? LAST_TURN / 2 : this.turns[cardFace(card)];
    const waiting = LAST_TURN - turn;
    const kind = this.kinds[pile.index];
    if (kind === STOCK) return weights.stock + weights.stockEarly * waiting;

    let cost =
      kind === HOMESTEAD ? weights.stray + weights.strayLate * turn : weights.card + weights.early * waiting;
    if (index === 0 && kind === TABLE && this.takesAnyCard[pile.index]) cost += weights.occupied;
    if (isFaceDown(card)) return cost + weights.faceDown + weights.faceDownHeight * index;
    return index === 0 || isBlank(card) ? cost : cost + this.ofCovering(pile, index);
  }

  private ofCovering(pile: CompiledPile, index: number): number {
    const { board, weights, turns: turn } = this;
    const { pairs } = this.order;
    const face = board.faceAt(pile.index, index);
    let cost = weights.height * index + this.ofBond(pile, index);
    let overEarlier = false;
    for (let below = 0; below < index; below++) {
      const card = board.cardAt(pile.index, below);
      if (isBlank(card)) continue;
      const lower = cardFace(card);
      overEarlier ||= turn[lower] < turn[face];
      cost += weights.burying * (LAST_TURN - turn[lower]);
      if ((pairs[lower * ROW + face] & NEEDED_FIRST) !== 0) cost += weights.overPredecessor;
    }
    if (isFaceDown(board.cardAt(pile.index, 0))) cost += weights.overFaceDown;
    if (overEarlier) return cost + weights.overEarlier;
    const parent = board.cardAt(pile.index, index - 1);
    return isBlank(parent) ? cost : cost + weights.slack * (turn[cardFace(parent)] - turn[face]);
  }

  private ofBond(pile: CompiledPile, index: number): number {
    const bond = bondOf(this.board, pile, index);
    if (bond === MISFIT) return this.weights.misfit;
    return bond === LOOSE && pile.givesPackets ? this.weights.loose : 0;
  }
}

export function kindOf(compiled: CompiledRules, pile: CompiledPile, order: HomeOrder): PileKind {
  if (pile.home !== undefined) return pile.ref === undefined ? HOMESTEAD : DESTINATION;
  const givesBack = order.isKnown && pile.releases.length > 0 && pile.click === undefined;
  if (isFoundation(pile) || (mayKeepCards(pile) && !givesBack)) return DESTINATION;
  return pile.role === 'stock' || pile.click !== undefined || comesRound(compiled, pile) ? STOCK : TABLE;
}
