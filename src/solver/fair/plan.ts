// The fair player's search. It looks ahead as far as the next unseen card and returns the best line.
//
// Why following the first move of a fresh plan, call after call, cannot loop:
// a plan's value is the effort of its moves plus the cost of where it ends. The search takes positions in an order
// that does not depend on its root, takes a position again when it finds a cheaper way there, and charges its
// allowance only for a position's first visit. So after the first move the same search visits only positions that
// this one visited before it found the plan, and it finds the rest of the plan within the same allowance. The value
// therefore falls with every move until a card is seen, and there are only so many cards to see.
// Where the search leaves out the clicks on a known stock, each either keeps the root or can never be taken back.
// Whatever is added here must keep that true: no clock, and no rule that depends on the root or on the way taken.
import type { Board } from '../../patience/engine/board.ts';
import { COLLECTS_USED, NO_SLOT } from '../../patience/engine/compile.ts';
import { shuffles } from '../../patience/engine/dealing.ts';
import { IntStack } from '../../patience/engine/int-stack.ts';
import { carriesCards, COLLECT_MOVE, type Move } from '../../patience/engine/move.ts';
import { isWon } from '../../patience/engine/outcome.ts';
import { Appraisal } from './appraisal.ts';
import { Congestion } from './congestion.ts';
import { swapsEqualParents } from './idle-moves.ts';
import { lineTo, SearchTree, type Node } from './search-tree.ts';
import { fightsAutoplay } from './take-backs.ts';
import { Terrain } from './terrain.ts';
import { weightsFor, type Fit, type Weights } from './weights.ts';

export interface Plan {
  /** Empty if nothing is worth doing. */
  readonly moves: readonly Move[];
  /** Whether it ends in a win or with a new card. If not, it only makes the best of the cards that are known. */
  readonly leadsOn: boolean;
}

/** In nodes. The search stops after `usual` if it has found a way on, and after `most` in any case. */
export interface Allowance {
  readonly usual: number;
  readonly most: number;
  /** To try other weights than the fitted ones. */
  readonly fit?: Fit;
}

/** Leaves the board as it was. */
export function plan(board: Board, allowance: Allowance): Plan {
  const terrain = new Terrain(board);
  let fallback: Plan | undefined;
  const { order, weights: usual } = terrain.outlook;
  for (const weights of allowance.fit ? weightsFor(board.compiled, order, allowance.fit) : usual) {
    const search = new Search(terrain, weights);
    const found = search.run(allowance);
    if (found.leadsOn || search.exhausted) return found;
    fallback ??= found;
  }
  return fallback ?? { moves: [], leadsOn: false };
}

/** The node with the lowest figure, and among those the one that takes the least effort. */
class Lowest {
  node: Node;
  private figure: number;

  constructor(node: Node, figure: number) {
    this.node = node;
    this.figure = figure;
  }

  offer(node: Node, figure: number): void {
    if (figure > this.figure || (figure === this.figure && node.effort >= this.node.effort)) return;
    this.node = node;
    this.figure = figure;
  }
}

/** Listing the moves of this many piles takes about as long as making one move. */
const PILES_PER_NODE = 8;
const WIN = -Infinity;

class Search {
  exhausted = false;
  private readonly terrain: Terrain;
  private readonly board: Board;
  private readonly weights: Weights;
  private readonly appraisal: Appraisal;
  private readonly congestion: Congestion;
  private readonly tree: SearchTree;
  private readonly unseen: number;
  private readonly moves = new IntStack();
  private wayOn: { from: Node; move: Move; value: number } | undefined;
  /** For want of a way on: the best position, and the one with the most cards home for a game that is past saving. */
  private readonly cheapest: Lowest;
  private readonly furthest: Lowest;

  constructor(terrain: Terrain, weights: Weights) {
    this.terrain = terrain;
    this.board = terrain.board;
    this.weights = weights;
    this.appraisal = new Appraisal(terrain, weights);
    this.congestion = new Congestion(terrain, weights);
    this.tree = new SearchTree(terrain, this.appraisal);
    this.unseen = this.appraisal.unseen;
    this.cheapest = new Lowest(this.tree.root, this.appraisal.cost);
    this.furthest = new Lowest(this.tree.root, this.appraisal.away);
  }

  run({ usual, most }: Allowance): Plan {
    const listing = Math.ceil(this.board.compiled.piles.length / PILES_PER_NODE);
    for (let spent = 0; spent < (this.wayOn ? usual : most) && this.wayOn?.value !== WIN;) {
      const node = this.tree.next();
      this.exhausted = node === undefined;
      if (node === undefined) break;
      const tried = this.visit(node);
      if (!node.visited) spent += listing + tried;
      node.visited = true;
    }
    this.tree.goTo(this.tree.root);
    const { wayOn } = this;
    const line = wayOn
      ? [...lineTo(wayOn.from), wayOn.move]
      : lineTo((this.exhausted ? this.furthest : this.cheapest).node);
    return { moves: this.terrain.spellOut(line), leadsOn: wayOn !== undefined };
  }

  /** Returns how many moves there are. */
  private visit(node: Node): number {
    const { board, moves } = this;
    const { collection } = board.compiled;
    this.terrain.listSteps(moves);
    const mark = board.mark();
    for (let index = 0; index < moves.length; index++) {
      const move = moves.items[index];
      if (this.isRuledOut(move)) continue;
      if (move !== COLLECT_MOVE || !shuffles(board, collection)) this.tryMove(node, move);
      else if (board.counters[COLLECTS_USED] < collection.counted)
        this.noteWayOn(node, move, this.valueOfDealing(node));
      board.undoTo(mark);
    }
    return moves.length;
  }

  private isRuledOut(move: Move): boolean {
    const { board, guesswork } = this.terrain;
    return guesswork.isNeededFor(move) || fightsAutoplay(board, move) || swapsEqualParents(board, move);
  }

  private tryMove(node: Node, move: Move): void {
    const { board, appraisal, weights } = this;
    const isClick = !carriesCards(move);
    const valueOfDealing = isClick ? this.valueOfDealing(node) : undefined;
    const redealsBefore = this.redealsUsed();
    this.terrain.take(move);
    appraisal.update();
    const redealing = weights.redeal * (this.redealsUsed() - redealsBefore);
    const effort = node.effort + (isClick ? weights.click : weights.move) + redealing;

    if (isWon(board) && !this.terrain.guesswork.hidesAHome()) {
      this.noteWayOn(node, move, WIN);
    } else if (appraisal.unseen < this.unseen) {
      this.noteWayOn(node, move, valueOfDealing ?? effort + appraisal.cost);
    } else {
      const child = this.tree.add(node, move, appraisal, effort);
      if (child === undefined) return;
      this.cheapest.offer(child, appraisal.cost);
      this.furthest.offer(child, appraisal.away);
    }
  }

  /** Where unseen cards fall is luck, so a deal is judged by the position before it. */
  private valueOfDealing({ priority }: Node): number {
    return priority + this.congestion.cost() + this.weights.deal;
  }

  private redealsUsed(): number {
    const slot = this.board.compiled.stock?.redealsUsedSlot ?? NO_SLOT;
    return slot === NO_SLOT ? 0 : this.board.counters[slot];
  }

  private noteWayOn(from: Node, move: Move, value: number): void {
    if (this.wayOn === undefined || value < this.wayOn.value) this.wayOn = { from, move, value };
  }
}
