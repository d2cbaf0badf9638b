import { UNTOUCHED } from '../../patience/engine/board.ts';
import { isUnseen } from '../../patience/engine/card.ts';
import type { CompiledPile } from '../../patience/engine/compile.ts';
import { isHome } from '../../patience/engine/queries.ts';
import { CardCosts } from './card-costs.ts';
import type { Terrain } from './terrain.ts';
import type { Weights } from './weights.ts';

// For each slot of a pile, running values over the cards up to it; for each pile, its share of the totals.
const COST = 0;
const UNSEEN_CARDS = 1;
const AWAY = 2;
const FIELDS = 3;

/** Key and cost of a terrain's position. `update` looks again only at the cards that have changed. */
export class Appraisal {
  /** 53 bits of the terrain's key. */
  key = 0;
  cost = 0;
  unseen = 0;
  /** The cards that are not yet where they have to go. */
  away = 0;
  private readonly terrain: Terrain;
  private readonly costs: CardCosts;
  private readonly strayCost: number;
  private readonly homesInRows: readonly CompiledPile[];
  private readonly running: Int32Array;
  private readonly shares: Int32Array;
  private readonly totals = new Int32Array(FIELDS);

  constructor(terrain: Terrain, weights: Weights = terrain.outlook.weights[0]) {
    const { board, outlook } = terrain;
    const { piles } = board.compiled;
    this.terrain = terrain;
    this.costs = new CardCosts(board, outlook.order, outlook.kinds, weights);
    this.strayCost = weights.stray;
    this.homesInRows = piles.filter((pile) => pile.home !== undefined && pile.ref !== undefined);
    this.running = new Int32Array(piles.length * (board.stride + 1) * FIELDS);
    this.shares = new Int32Array(piles.length * FIELDS);
    terrain.key.intact.fill(0);
    this.update();
  }

  update(): void {
    const { terrain, totals } = this;
    const { board, key } = terrain;
    const { piles } = board.compiled;
    terrain.updateKey();
    for (let pile = 0; pile < piles.length; pile++)
      if (key.intact[pile] !== UNTOUCHED) this.updatePile(piles[pile]);

    let strays = 0;
    for (const pile of this.homesInRows) if (!isHome(board, pile)) strays += board.heights[pile.index];
    this.key = (key.high >>> 11) * 2 ** 32 + (key.low >>> 0);
    this.cost = totals[COST] + strays * this.strayCost;
    this.unseen = totals[UNSEEN_CARDS];
    this.away = totals[AWAY] + strays;
  }

  private updatePile(pile: CompiledPile): void {
    const { running, costs } = this;
    const { board, key } = this.terrain;
    const height = board.heights[pile.index];
    const away = height > 0 && costs.isAway(pile);
    const first = Math.min(key.intact[pile.index], height);
    let at = (pile.index * (board.stride + 1) + first) * FIELDS;
    for (let index = first; index < height; index++, at += FIELDS) {
      const card = board.cardAt(pile.index, index);
      running[at + FIELDS + COST] = running[at + COST] + (away ? costs.of(pile, index) : 0);
      running[at + FIELDS + UNSEEN_CARDS] = running[at + UNSEEN_CARDS] + (isUnseen(card) ? 1 : 0);
    }
    key.intact[pile.index] = UNTOUCHED;
    this.setShare(pile.index, COST, running[at + COST]);
    this.setShare(pile.index, UNSEEN_CARDS, running[at + UNSEEN_CARDS]);
    this.setShare(pile.index, AWAY, away ? height : 0);
  }

  private setShare(pile: number, field: number, value: number): void {
    this.totals[field] += value - this.shares[pile * FIELDS + field];
    this.shares[pile * FIELDS + field] = value;
  }
}
