// Strays. Suppose that piles with a `home` rank hold single stray cards which may move to any of their gaps, that
// there is a pile for every base card, and that nothing else is built on. Then it does not matter where a stray or a gap
// is, since one gap can be brought anywhere. So the key holds only which cards are strays, and a stray moves to a gap
// only to make room for a base card, in one step with it.
//
// Two moves are safe. A stray base card settles as soon as there is a gap, which uses none up; a base card from
// elsewhere does use one, and is left to the search. And a card is built when each of its twins is built or has a pile
// waiting, since no other card can want the place and its old pile only gets shorter.
import { FACE_COUNT, rankOf, type Face, type Rank } from '../../core/cards.ts';
import type { Board } from '../../patience/engine/board.ts';
import { cardFace, isFaceDown } from '../../patience/engine/card.ts';
import type { CompiledPile, CompiledRules } from '../../patience/engine/compile.ts';
import type { IntStack } from '../../patience/engine/int-stack.ts';
import { objectionTo } from '../../patience/engine/legality.ts';
import {
  moveKind,
  moveSource,
  moveTarget,
  PACKET,
  packetMove,
  type Move,
} from '../../patience/engine/move.ts';
import type { PatienceState } from '../../patience/state.ts';
import { HOMES, SOURCES, tolerate } from '../../patience/analysis/tolerance.ts';
import { playAlike } from '../../patience/analysis/equal-piles.ts';
import { COMBINED, keepSteps, type Pruning, type Step, type Table } from './pruning.ts';

const HOME = tolerate(
  'strays: a pile with a home',
  HOMES,
  'givesTop',
  'takesCard',
  'opens',
  'opensBySource',
  'limited',
  'discards',
);
const SOURCE = tolerate(
  'strays: any other pile but a dealer',
  'givesTop',
  'opens',
  'isDealtTo',
  'discards',
  SOURCES,
  'keepsDown',
  'isStock',
  'goal:allEmpty',
);
const DEALING = tolerate('strays: a dealer', 'deals', 'discards', 'keepsDown', 'isStock', 'goal:allEmpty');

export function hasStrays(compiled: CompiledRules, base: Rank): boolean {
  const { piles } = compiled;
  const homes = piles.filter((pile) => pile.home !== undefined);
  return (
    playAlike(compiled, homes, 'home') &&
    piles.every((pile) => (homes.includes(pile) ? HOME : pile.click ? DEALING : SOURCE).allows(pile)) &&
    holdsStrays(homes[0]) &&
    buildsChains(compiled, homes, base)
  );
}

function holdsStrays({ index, openings, releases, ontoCard }: CompiledPile): boolean {
  const [opening] = openings;
  return (
    openings.length === 1 &&
    opening.takesAny &&
    opening.from?.piles.includes(index) !== false &&
    releases.length === 1 &&
    releases[0].unless !== undefined &&
    ontoCard === 1
  );
}

/** Every card has one place at most, in a chain that passes no base card, and each chain has its piles. */
function buildsChains({ rules, faces }: CompiledRules, homes: readonly CompiledPile[], base: Rank): boolean {
  const [{ builds, building, openings }] = homes;
  const built = builds.followers.flat();
  const pilesFor = (face: Face): number => homes.filter(({ home }) => home === rankOf(face)).length;
  const leadsToBase = (face: Face): boolean =>
    builds.followers[face].some((next) => pilesFor(next) > 0 || leadsToBase(next));
  const bases = faces.filter((face) => pilesFor(face) > 0);
  return (
    !building.readsBase &&
    faces.every((face) => openings[0].leads[face] !== 0) &&
    builds.followers.every((next) => next.length <= 1) &&
    new Set(built).size === built.length &&
    builds.ends(base) &&
    bases.every((face) => !leadsToBase(face) && pilesFor(face) >= rules.suits.length * rules.decks)
  );
}

/** Whether each pile with a `home` rank holds one card at most, or was built by the rules. A deal need not leave it so. */
export function homesAreTidy({ piles }: CompiledRules, state: PatienceState): boolean {
  return piles.every(({ home, index, builds }) => {
    if (home === undefined || state.piles[index].length < 2) return true;
    const faces = state.piles[index].map(cardFace);
    return (
      rankOf(faces[0]) === home &&
      faces.slice(1).every((face, below) => builds.followers[faces[below]].includes(face))
    );
  });
}

export class Strays implements Pruning {
  private readonly table: Table;
  private readonly board: Board;
  private readonly homes: readonly CompiledPile[];
  private readonly homesByRank: readonly (readonly CompiledPile[])[];
  private readonly sources: readonly CompiledPile[];
  /** For each face, how many copies are settled or have a pile waiting, and one such pile. */
  private readonly provided = new Uint8Array(FACE_COUNT);
  private readonly waiting = new Int16Array(FACE_COUNT);
  private readonly isNoWandering = (move: Move): boolean => {
    const { board } = this;
    const { piles, out } = board.compiled;
    if (moveKind(move) !== PACKET || moveTarget(move) === out || board.heights[moveTarget(move)] > 0)
      return true;
    const { home } = piles[moveTarget(move)];
    const source = piles[moveSource(move)];
    return (
      home === undefined || source.home === undefined || rankOf(cardFace(board.top(source.index))) === home
    );
  };

  constructor(table: Table) {
    const { piles, givers } = table.board.compiled;
    this.table = table;
    this.board = table.board;
    this.homes = piles.filter((pile) => pile.home !== undefined);
    this.homesByRank = Array.from({ length: 14 }, (_, rank) =>
      this.homes.filter((pile) => pile.home === rank),
    );
    this.sources = givers;
  }

  sift(steps: IntStack): void {
    keepSteps(steps, this.isNoWandering);
    const gap = this.firstGap(this.homes);
    if (gap === undefined) return;
    for (const source of this.sources) {
      const face = source.home === undefined ? this.looseCard(source) : undefined;
      if (face === undefined || this.firstGap(this.homesByRank[rankOf(face)]) !== undefined) continue;
      const target = this.pileToClear(face);
      if (target !== undefined) steps.push(packetMove(source.index, target.index, 1) | COMBINED);
    }
  }

  prepare(step: Step): void {
    const gap = (step & COMBINED) === 0 ? undefined : this.firstGap(this.homes);
    if (gap !== undefined) this.table.play(packetMove(moveTarget(step), gap.index, 1));
  }

  force(): void {
    for (let played = true; played;) {
      played = false;
      this.noteWaitingPiles();
      for (const source of this.sources) {
        const face = this.looseCard(source);
        if (face !== undefined) played = this.build(source, face) || this.settle(source, face) || played;
      }
    }
  }

  private noteWaitingPiles(): void {
    const { board, provided, waiting } = this;
    provided.fill(0);
    for (const pile of this.homes) {
      if (!this.isSettled(pile)) continue;
      const height = board.heights[pile.index];
      for (let index = 1; index < height; index++) provided[board.faceAt(pile.index, index)]++;
      if (height === pile.max) continue;
      for (const face of pile.builds.followers[cardFace(board.top(pile.index))]) {
        provided[face]++;
        waiting[face] = pile.index;
      }
    }
  }

  private build(source: CompiledPile, face: Face): boolean {
    return this.provided[face] >= this.board.compiled.rules.decks && this.tryMove(source, this.waiting[face]);
  }

  private settle(source: CompiledPile, face: Face): boolean {
    const row = this.homesByRank[rankOf(face)];
    const gap = source.home === undefined || row.length === 0 ? undefined : this.firstGap(this.homes);
    if (gap === undefined) return false;
    const ownGap = this.firstGap(row);
    if (ownGap !== undefined) return this.tryMove(source, ownGap.index);
    const target = this.pileToClear(face);
    return target !== undefined && this.tryMove(target, gap.index) && this.tryMove(source, target.index);
  }

  /** A pile where the face would be home, once its stray has gone. */
  private pileToClear(face: Face): CompiledPile | undefined {
    return this.homesByRank[rankOf(face)].find((pile) => !this.isSettled(pile));
  }

  private tryMove(source: CompiledPile, target: number): boolean {
    const move = packetMove(source.index, target, 1);
    return objectionTo(this.board, move) === undefined && this.table.play(move);
  }

  private looseCard(pile: CompiledPile): Face | undefined {
    if (this.board.heights[pile.index] === 0 || this.isSettled(pile)) return undefined;
    const card = this.board.top(pile.index);
    return isFaceDown(card) ? undefined : cardFace(card);
  }

  private isSettled(pile: CompiledPile): boolean {
    return this.board.heights[pile.index] > 0 && rankOf(this.board.faceAt(pile.index, 0)) === pile.home;
  }

  private firstGap(piles: readonly CompiledPile[]): CompiledPile | undefined {
    for (const pile of piles) if (this.board.heights[pile.index] === 0) return pile;
    return undefined;
  }
}
