import { playAll, RESIGN, type Game } from './game.ts';
import type { Refusal } from './message.ts';
import { fail, ok, type Result } from './result.ts';

/** What is stored of a playthrough; the states follow from it. */
export interface MoveLog {
  /** Every move, those that were undone and can be redone included. */
  readonly moves: readonly string[];
  /** Rising indexes of the moves that the player did not make: the computer's, autoplay's and Finish's. */
  readonly automatic: readonly number[];
  /** How many of the moves are in force. */
  readonly cursor: number;
}

interface ReplayFault {
  readonly index: number;
  readonly move: string;
  readonly refusal: Refusal;
}

interface Entry<State> {
  readonly move: string;
  readonly automatic: boolean;
  /** After the move. Where it is left out, it is played again from the nearest one before. */
  readonly state: State | undefined;
}

/** A replay keeps one state in so many, and as many before its cursor, so that its memory goes with its file. */
const STATES_APART = 512;

/** The one way to count moves: the player's own that are in force. Giving up is not a move. */
export function countMoves({ moves, automatic, cursor }: MoveLog): number {
  const others = automatic.filter((index) => index < cursor && moves[index] !== RESIGN);
  return cursor - others.length - Number(moves[cursor - 1] === RESIGN);
}

/**
 * A game from its start to now, with undo and redo. Immutable.
 * One step of undo is a move of the player's with the automatic moves that follow it.
 */
export class Playthrough<State = unknown> {
  readonly game: Game<State>;
  readonly start: State;
  readonly cursor: number;
  readonly state: State;
  private readonly entries: readonly Entry<State>[];

  private constructor(game: Game<State>, start: State, entries: readonly Entry<State>[], cursor: number) {
    this.game = game;
    this.start = start;
    this.entries = entries;
    this.cursor = cursor;
    this.state = this.stateAt(cursor);
  }

  static begin<State>(game: Game<State>, start: State): Playthrough<State> {
    return new Playthrough(game, start, [], 0);
  }

  static replay<State>(
    game: Game<State>,
    start: State,
    log: MoveLog,
  ): Result<Playthrough<State>, ReplayFault> {
    const automatic = new Set(log.automatic);
    const entries: Entry<State>[] = [];
    let state = start;
    for (const [index, move] of log.moves.entries()) {
      const played = game.play(state, move);
      if (!played.ok) return fail({ index, move, refusal: played.error });
      state = played.value;
      const isKept = index % STATES_APART === 0 || Math.abs(index - log.cursor) < STATES_APART;
      entries.push({ move, automatic: automatic.has(index), state: isKept ? state : undefined });
    }
    return ok(new Playthrough(game, start, entries, Math.min(log.cursor, entries.length)));
  }

  /** The number of moves, those that can be redone included. */
  get length(): number {
    return this.entries.length;
  }

  get log(): MoveLog {
    return {
      moves: this.entries.map((entry) => entry.move),
      automatic: this.entries.flatMap((entry, index) => (entry.automatic ? index : [])),
      cursor: this.cursor,
    };
  }

  get lastMove(): string | undefined {
    return this.entries[this.cursor - 1]?.move;
  }

  get canUndo(): boolean {
    return this.lastOwnMove() >= 0;
  }

  get canRedo(): boolean {
    return this.cursor < this.entries.length;
  }

  /** The number that people are shown for the point after the first `cursor` moves. */
  movesAt(cursor: number): number {
    return countMoves({ ...this.log, cursor: Math.max(0, cursor) });
  }

  /** The cursor after so many counted moves, and all that followed without another. */
  cursorAfter(count: number): number {
    let made = 0;
    const next = this.entries.findIndex(
      ({ move, automatic }) => !automatic && move !== RESIGN && made++ === count,
    );
    return next < 0 ? this.length : next;
  }

  /** The state after the first `cursor` moves. */
  stateAt(cursor: number): State {
    let known = cursor;
    while (known > 0 && this.entries[known - 1].state === undefined) known--;
    const since = this.entries.slice(known, cursor).map((entry) => entry.move);
    return playAll(this.game, this.entries[known - 1]?.state ?? this.start, since);
  }

  /** Plays a move and forgets what could be redone. */
  play(move: string, { automatic = false } = {}): Result<Playthrough<State>, Refusal> {
    const played = this.game.play(this.state, move);
    if (!played.ok) return played;
    const entries = this.entries.slice(0, this.cursor);
    entries.push({ move, automatic, state: played.value });
    return ok(new Playthrough(this.game, this.start, entries, entries.length));
  }

  undo(): Playthrough<State> {
    return this.canUndo ? this.seek(this.lastOwnMove()) : this;
  }

  redo(): Playthrough<State> {
    let cursor = this.cursor + 1;
    while (this.entries[cursor]?.automatic) cursor++;
    return this.seek(cursor);
  }

  seek(cursor: number): Playthrough<State> {
    const clamped = Math.max(0, Math.min(cursor, this.entries.length));
    return new Playthrough(this.game, this.start, this.entries, clamped);
  }

  private lastOwnMove(): number {
    let index = this.cursor - 1;
    while (index >= 0 && this.entries[index].automatic) index--;
    return index;
  }
}
