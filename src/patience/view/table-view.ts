// All that a table knows of a position. It draws this, and leaves the rules to the engine behind it.
import type { Board } from '../engine/board.ts';
import { COLLECT_MOVE, DEAL, dealMove, moveKind, moveSource, moveTarget, type Move } from '../engine/move.ts';
import { collectsLeft } from '../engine/queries.ts';
import type { PatienceGame } from '../game.ts';
import { gripAt, gripOf, gripsOn, moveOnto, sameGrip, type Grip } from '../grip.ts';
import { wishOf, type Wish } from '../slots.ts';
import type { PatienceState } from '../state.ts';
import { tap } from '../tap.ts';
import { viewOfCard, viewOfCards, viewOfPile, type CardView, type PileView } from './pile-view.ts';

export interface MoveView {
  /** In the game's notation. */
  readonly text: string;
  /** The cards that it carries. A deal or a gathering has none. */
  readonly grip?: Grip;
  /** Where those cards go, which may be `TableView.out`; for a deal, the pile that deals. */
  readonly target?: number;
}

/** What a tap on cards means. */
export interface Tapped {
  readonly grip: Grip;
  /** The best places that differ in substance. With several, the player chooses. */
  readonly best: readonly number[];
}

export class TableView {
  readonly state: PatienceState;
  readonly piles: readonly PileView[];
  /** The cards that have left the game. */
  readonly gone: readonly CardView[];
  /** The target of a move that takes its cards out of the game. */
  readonly out: number;

  readonly #game: PatienceGame;
  readonly #board: Board;
  #moves: readonly MoveView[] | undefined;

  /** A pile that looks as in the `earlier` view keeps its object, so that a table can leave it alone. */
  constructor(game: PatienceGame, state: PatienceState, earlier?: TableView) {
    const board = game.boardOf(state);
    this.#game = game;
    this.#board = board;
    this.state = state;
    this.out = game.compiled.out;
    this.gone = state.piles[this.out].map(viewOfCard);
    this.piles = game.compiled.piles.map((pile, index) => {
      const old = earlier?.state.piles[index] === state.piles[index] ? earlier.piles[index] : undefined;
      const view = viewOfPile(board, pile, old?.cards ?? viewOfCards(board, pile));
      return old && looksAlike(old, view) ? old : view;
    });
  }

  /** The legal moves. */
  get moves(): readonly MoveView[] {
    return (this.#moves ??= this.#game.legalMoves(this.state).map((move) => this.#viewOf(move)));
  }

  /** A move in notation, legal or not. */
  read(text: string): MoveView | undefined {
    const move = this.#parse(text);
    return move === undefined ? undefined : this.#viewOf(move);
  }

  cardsOf({ pile, index, count }: Grip): readonly CardView[] {
    return this.piles[pile].cards.slice(index, index + count);
  }

  /** All that a pile lets go of, from the top down, whether or not it fits anywhere. */
  gripsOn(pile: number): Grip[] {
    return gripsOn(this.#board, pile);
  }

  /** What a press on a card takes hold of. */
  gripAt(pile: number, index: number): Grip | undefined {
    return gripAt(this.#board, pile, index);
  }

  /** Where one tap sends the cards, if only these of the legal moves may be made. */
  tap(grip: Grip, allowed: readonly MoveView[]): Tapped | undefined {
    const moves = allowed.flatMap(({ text }) => this.#parse(text) ?? []);
    const tapped = tap(this.#board, moves, grip);
    return tapped && { grip: tapped.grip, best: tapped.best.map(moveTarget) };
  }

  /** The move that puts the cards on a pile, legal or not. */
  moveOnto(grip: Grip, target: number): string {
    return this.#game.notation.print(moveOnto(this.#board, grip, target));
  }

  /** What a tap on a dealer means: a deal or, if only that is left, gathering the cards. */
  dealFrom(dealer: number): string {
    const deal = this.#game.notation.print(dealMove(dealer));
    return !this.allows(deal) && this.allows(this.gathering) ? this.gathering : deal;
  }

  /** The move that gathers the cards. */
  get gathering(): string {
    return this.#game.notation.print(COLLECT_MOVE);
  }

  get gatheringsLeft(): number {
    return Math.max(0, ...this.#game.compiled.collectors.map((pile) => collectsLeft(this.#board, pile)));
  }

  allows(move: string): boolean {
    return this.moves.some(({ text }) => text === move);
  }

  /** What a pile would wait for if it were empty. */
  wishOf(pile: number): Wish {
    return this.piles[pile].wish ?? wishOf(this.#board, this.#game.compiled.piles[pile]);
  }

  #parse(text: string): Move | undefined {
    return this.#game.notation.parse(text, this.#board.heights);
  }

  #viewOf(move: Move): MoveView {
    const text = this.#game.notation.print(move);
    if (moveKind(move) === DEAL) return { text, target: moveSource(move) };
    const grip = gripOf(this.#board, move);
    return grip ? { text, grip, target: moveTarget(move) } : { text };
  }
}

/** Where these moves take the cards, in the order of the piles. */
export function targetsOf(moves: readonly MoveView[], grip: Grip): number[] {
  return moves
    .flatMap((move) => (move.grip && sameGrip(move.grip, grip) ? (move.target ?? []) : []))
    .sort((a, b) => a - b);
}

function looksAlike(a: PileView, b: PileView): boolean {
  return (Object.keys(a) as (keyof PileView)[]).every(
    (key) => a[key] === b[key] || JSON.stringify(a[key]) === JSON.stringify(b[key]),
  );
}
