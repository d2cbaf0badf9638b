// Splitting runs. Suppose that the tableau is the only place to build, that whatever is built can travel together, and
// that two cards take either the same cards or none in common. Then moving part of a run only exchanges one parent for an
// equal one: whatever could be put on the uncovered card could as well go where the part went. So a run is split only to
// send the uncovered card home, and both moves are one step. (Blake and Gent prove this for their solver.)
//
// Equal parents. For the same reason it does not matter which of two equal parents a card lies on, as the step above
// can exchange them when it counts. So the key leaves out all cards of a pile's top run but the lowest.
import type { Rank } from '../../core/cards.ts';
import { GIVING, LYING, PACKETS, PLAIN, tolerate, without } from '../../patience/analysis/tolerance.ts';
import type { Board } from '../../patience/engine/board.ts';
import { cardFace, isFaceDown } from '../../patience/engine/card.ts';
import { BASE_RANK, type CompiledPile, type CompiledRules } from '../../patience/engine/compile.ts';
import type { IntStack } from '../../patience/engine/int-stack.ts';
import { moveCount, moveKind, moveSource, moveTarget, PACKET } from '../../patience/engine/move.ts';
import type { Lanes } from '../../patience/analysis/lanes.ts';
import { mayKeepCards, takesCards } from '../../patience/analysis/piles.ts';
import { playAlike } from '../../patience/analysis/equal-piles.ts';
import { COMBINED, type Pruning, type Step, type Table } from './pruning.ts';

const TABLEAU = tolerate(
  'split runs: the tableau',
  'givesRuns',
  'takesCard',
  'takesPackets',
  'opens',
  'refills',
  'goal:allEmpty',
);
/** Only single cards come from elsewhere. */
const OTHER = tolerate('split runs: any other pile', without(PLAIN, PACKETS, 'givesDraw'));
/** A gap that is open stays open. */
const REFILLING = tolerate(
  'split runs: a pile that refills others',
  GIVING,
  LYING,
  'deals',
  'dealsPackets',
  'refillsOthers',
);

/** The piles of the tableau if the rules are as above, else none. */
export function tableauOfRuns(compiled: CompiledRules, base: Rank): readonly CompiledPile[] {
  const { piles } = compiled;
  const tableau = piles.filter((pile) => takesCards(pile) && !mayKeepCards(pile));
  const applies =
    playAlike(compiled, tableau) &&
    piles.every((pile) => (tableau.includes(pile) ? TABLEAU : OTHER).allows(pile)) &&
    tableau[0].refill.every((index) => REFILLING.allows(piles[index])) &&
    buildsRuns(compiled, tableau[0], base);
  return applies ? tableau : [];
}

/** Cards that share a parent share all their parents, and a gap takes all of them or none. */
function buildsRuns({ faces }: CompiledRules, pile: CompiledPile, base: Rank): boolean {
  const { builds, runs, facts, openers } = pile;
  if (builds !== runs || !facts.has('givesRuns') || !facts.has('takesPackets')) return false;
  const families = faces.map((face) => builds.followersUnder(base, face));
  const members = [...new Map(families.map((family) => [family.join(), family])).values()].flat();
  return (
    new Set(members).size === members.length &&
    families.every((family) => new Set(family.map((face) => openers.includes(face))).size <= 1) &&
    builds.ends(base)
  );
}

export class SplitRuns implements Pruning {
  private readonly table: Table;
  private readonly board: Board;
  private readonly lanes: Lanes;
  private readonly inTableau: readonly boolean[];

  constructor(table: Table, lanes: Lanes, tableau: readonly CompiledPile[]) {
    this.table = table;
    this.board = table.board;
    this.lanes = lanes;
    this.inTableau = table.board.compiled.piles.map((pile) => tableau.includes(pile));
  }

  sift(steps: IntStack): void {
    let kept = 0;
    for (let index = 0; index < steps.length; index++) {
      const move = steps.items[index];
      const source = this.board.compiled.piles[moveSource(move)];
      const uncovered = this.board.heights[source.index] - moveCount(move) - 1;
      const isOnTableau =
        moveKind(move) === PACKET && this.inTableau[source.index] && this.inTableau[moveTarget(move)];
      if (!isOnTableau || !this.carriesNext(source, uncovered)) steps.items[kept++] = move;
      else if (this.lanes.moveHome(this.board, source, uncovered) !== undefined) {
        steps.items[kept++] = move | COMBINED;
      }
    }
    steps.length = kept;
  }

  follow(step: Step): void {
    if ((step & COMBINED) === 0) return;
    const source = this.board.compiled.piles[moveSource(step)];
    const move = this.lanes.moveHome(this.board, source, this.board.heights[source.index] - 1);
    if (move !== undefined) this.table.play(move);
  }

  private carriesNext(pile: CompiledPile, index: number): boolean {
    if (index < 0) return false;
    const { board } = this;
    const card = board.cardAt(pile.index, index);
    const next = board.faceAt(pile.index, index + 1);
    return !isFaceDown(card) && pile.runs.fit(board.counters[BASE_RANK], cardFace(card), next) !== 0;
  }
}
