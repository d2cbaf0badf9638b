// Deadlock. Pretend that a card which has once come free stays available for ever, to go home and to be built on by any
// number of cards, and that the whole stock is in hand. Whatever can be done in the real game can be done in that one. If
// a card cannot leave its place even then, the position is lost.
import {
  DEALER,
  GIVING,
  LYING,
  RECEIVER,
  SOURCES,
  TAKING,
  tolerate,
  without,
} from '../../patience/analysis/tolerance.ts';
import { FACE_COUNT, type Face } from '../../core/cards.ts';
import type { Board } from '../../patience/engine/board.ts';
import { cardFace, isFaceDown } from '../../patience/engine/card.ts';
import type { CompiledPile, CompiledRules } from '../../patience/engine/compile.ts';
import type { IntStack } from '../../patience/engine/int-stack.ts';
import type { Lanes } from '../../patience/analysis/lanes.ts';
import { isBuiltOn, mayKeepCards } from '../../patience/analysis/piles.ts';
import type { Blame, Pruning } from './pruning.ts';

const BUILT_ON = tolerate(
  'deadlock: a pile that is built on',
  without(GIVING, 'givesBuried'),
  TAKING,
  SOURCES,
  LYING,
  'refills',
);
/** It gives no packets, since the test digs through it card by card. */
const SUPPLY = tolerate(
  'deadlock: any other pile',
  'givesTop',
  'givesBuried',
  'refillsOthers',
  'isRoom',
  SOURCES,
  DEALER,
  RECEIVER,
  LYING,
);

export function allowsDeadlockTest({ piles }: CompiledRules): boolean {
  return piles.every((pile) => (isBuiltOn(pile) ? BUILT_ON : SUPPLY).allows(pile));
}

/** What is known of a face: some copy has come free, has a place on the tableau, can be built on. */
const FREE = 1;
const PLACEABLE = 2;
const PARENT = 4;

export class Deadlock implements Pruning {
  private readonly board: Board;
  private readonly lanes: Lanes;
  private readonly inHand: readonly CompiledPile[];
  private readonly stacks: readonly CompiledPile[];
  private readonly children: readonly (readonly Face[])[];
  private readonly known = new Uint8Array(FACE_COUNT);
  /** For each lane, how many of its cards could be home. */
  private readonly reached = new Uint8Array(FACE_COUNT);
  /** For each pile, how many cards are left once all that can go from its top have gone. */
  private readonly remaining: Int32Array;
  /** For each slot, the last test in which its card could leave. */
  private readonly leftIn: Float64Array;
  private test = 0;
  private progressed = false;
  private hasFreeGap = false;

  constructor(board: Board, lanes: Lanes) {
    const { piles, faces } = board.compiled;
    const isInHand = (pile: CompiledPile): boolean =>
      pile.givesBuried || pile.facts.has('deals') || pile.facts.has('isRedealt');
    const others = piles.filter((pile) => !mayKeepCards(pile));
    const tables = [...new Set(others.filter(isBuiltOn).map((pile) => pile.builds))];
    this.board = board;
    this.lanes = lanes;
    this.inHand = [...others.filter(isInHand), ...lanes.piles.filter((pile) => pile.releases.length > 0)];
    this.stacks = others.filter((pile) => !isInHand(pile));
    this.children = Array.from({ length: FACE_COUNT }, (_, lower) =>
      faces.filter((upper) => tables.some((table) => table.fit(lanes.base, lower, upper) !== 0)),
    );
    this.remaining = new Int32Array(piles.length);
    this.leftIn = new Float64Array(piles.length * board.stride);
  }

  sift(steps: IntStack): void {
    if (steps.length > 0 && this.isStuck()) steps.length = 0;
  }

  /** In each pile that cannot be cleared, the uppermost card that can never leave. */
  blame(): Blame | undefined {
    if (!this.isStuck()) return undefined;
    const { board, stacks, remaining } = this;
    const blocked = stacks.filter(({ index }) => remaining[index] > 0);
    return {
      deduction: 'deadlock',
      cards: blocked.map(({ index }) => board.faceAt(index, remaining[index] - 1)),
    };
  }

  private isStuck(): boolean {
    const { board, stacks, remaining } = this;
    for (const pile of stacks) if (board.heights[pile.index] === 0 && this.takesAnything(pile)) return false;
    this.begin();
    for (this.progressed = true; this.progressed;) {
      this.progressed = false;
      let isClear = true;
      for (const pile of stacks) {
        if (remaining[pile.index] > 0) this.dig(pile);
        if (this.hasFreeGap) return false;
        isClear &&= remaining[pile.index] === 0;
      }
      if (isClear) return false;
    }
    return true;
  }

  private begin(): void {
    const { board, lanes, reached } = this;
    this.test++;
    this.hasFreeGap = false;
    this.known.fill(0);
    for (let lane = 0; lane < lanes.faces.length; lane++) reached[lane] = 0;
    for (const { index } of lanes.piles) {
      if (board.heights[index] === 0) continue;
      const lane = lanes.laneOf[board.faceAt(index, 0)];
      reached[lane] = Math.max(reached[lane], board.heights[index]);
    }
    for (const { index } of this.inHand) {
      for (let place = 0; place < board.heights[index]; place++) this.setFree(board.faceAt(index, place));
    }
    for (const pile of this.stacks) {
      this.remaining[pile.index] = board.heights[pile.index];
      if (board.heights[pile.index] === 0) this.openGap(pile);
    }
  }

  /** Goes down the pile as far as cards can leave, alone or with others on them. */
  private dig(pile: CompiledPile): void {
    const { board, lanes, leftIn, test, remaining } = this;
    const floor = pile.index * board.stride;
    const isBuilt = isBuiltOn(pile);
    let isUncovered = true;
    for (let index = remaining[pile.index] - 1; index >= 0; index--) {
      const card = board.slots[floor + index];
      const face = cardFace(card);
      if (isUncovered) {
        this.setFree(face);
        if (isBuilt) this.setParent(face);
      } else if (isFaceDown(card) || !this.carries(pile, face, board.faceAt(pile.index, index + 1))) return;

      const goesHome = isUncovered && lanes.levelOf[face] < this.reached[lanes.laneOf[face]];
      if (leftIn[floor + index] !== test && (goesHome || (this.known[face] & PLACEABLE) !== 0)) {
        leftIn[floor + index] = test;
        this.progressed = true;
        if (index === 0) this.openGap(pile);
      }
      isUncovered = leftIn[floor + index] === test;
      if (isUncovered && index === remaining[pile.index] - 1) remaining[pile.index] = index;
    }
  }

  private carries(pile: CompiledPile, lower: Face, upper: Face): boolean {
    return pile.givesPackets && pile.runs.fit(this.lanes.base, lower, upper) !== 0;
  }

  private takesAnything(pile: CompiledPile): boolean {
    return (
      isBuiltOn(pile) && (pile.refill.length > 0 || pile.openers.length === this.board.compiled.faces.length)
    );
  }

  private openGap(pile: CompiledPile): void {
    if (this.takesAnything(pile)) this.hasFreeGap = true;
    else if (isBuiltOn(pile)) for (const face of pile.openers) this.setPlaceable(face);
  }

  private setFree(face: Face): void {
    const { known, lanes, reached } = this;
    if ((known[face] & FREE) !== 0) return;
    known[face] |= FREE;
    this.progressed = true;
    const lane = lanes.laneOf[face];
    const path = lanes.faces[lane];
    while (reached[lane] < path.length && (known[path[reached[lane]]] & FREE) !== 0) reached[lane]++;
    if ((known[face] & PLACEABLE) !== 0) this.setParent(face);
  }

  private setPlaceable(face: Face): void {
    this.known[face] |= PLACEABLE;
    if ((this.known[face] & FREE) !== 0) this.setParent(face);
  }

  private setParent(face: Face): void {
    if ((this.known[face] & PARENT) !== 0) return;
    this.known[face] |= PARENT;
    this.progressed = true;
    for (const child of this.children[face]) this.setPlaceable(child);
  }
}
