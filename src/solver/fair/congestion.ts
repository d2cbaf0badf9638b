import { FACE_COUNT } from '../../core/cards.ts';
import { cardFace } from '../../patience/engine/card.ts';
import type { CompiledPile } from '../../patience/engine/compile.ts';
import { isBlank } from './blindfold.ts';
import { NEEDED_FIRST, ROW } from '../../patience/analysis/home-order.ts';
import { hasArrived } from '../../patience/analysis/piles.ts';
import type { Terrain } from './terrain.ts';
import type { Weights } from './weights.ts';

/** Costs that depend on which cards are home, and so on the whole table. They are worked out only before a deal. */
export class Congestion {
  private readonly terrain: Terrain;
  private readonly weights: Weights;
  private readonly copiesHome = new Uint8Array(FACE_COUNT);

  constructor(terrain: Terrain, weights: Weights) {
    this.terrain = terrain;
    this.weights = weights;
  }

  cost(): number {
    const { overReady, deadlock, fewGaps } = this.weights;
    if (overReady === 0 && deadlock === 0 && fewGaps === 0) return 0;
    const { board, outlook } = this.terrain;
    const { piles, receivers } = board.compiled;
    let gaps = 0;
    this.copiesHome.fill(0);
    for (const pile of piles) {
      const height = board.heights[pile.index];
      if (height === 0 && outlook.parks[pile.index]) gaps++;
      if (!hasArrived(board, pile)) continue;
      for (let index = 0; index < height; index++) this.copiesHome[board.faceAt(pile.index, index)]++;
    }
    let cost = Math.round(fewGaps / (gaps + 1));
    for (const pile of receivers) cost += this.costOf(pile);
    return cost;
  }

  private costOf(pile: CompiledPile): number {
    const { copiesHome, weights } = this;
    const { board, outlook } = this.terrain;
    const { previous, pairs } = outlook.order;
    const height = board.heights[pile.index];
    const lastCopy = board.compiled.rules.decks - 1;
    let cost = 0;
    for (let index = 0; index < height; index++) {
      const card = board.cardAt(pile.index, index);
      if (isBlank(card)) continue;
      const face = cardFace(card);
      const isReady = previous[face] < 0 || copiesHome[previous[face]] > copiesHome[face];
      if (isReady) cost += weights.overReady * (height - index);
      for (let above = index + 1; above < height; above++) {
        const upper = board.faceAt(pile.index, above);
        if ((pairs[face * ROW + upper] & NEEDED_FIRST) !== 0 && copiesHome[upper] === lastCopy)
          cost += weights.deadlock;
      }
    }
    return cost;
  }
}
