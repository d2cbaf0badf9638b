import { playAll, type Verdict } from '../core/game.ts';
import { Random } from '../core/random.ts';
import { unwrap } from '../core/result.ts';
import { MoveGenerator } from '../patience/engine/generator.ts';
import { makeMove } from '../patience/engine/make.ts';
import type { Move } from '../patience/engine/move.ts';
import { isWon } from '../patience/engine/outcome.ts';
import type { PatienceGame } from '../patience/game.ts';
import { changedState, loadState, type PatienceState } from '../patience/state.ts';
import { styleOf } from './cost/styles.ts';
import { Plan } from './plan.ts';
import type { PruningName } from './prunings/pruning.ts';

export interface Place {
  readonly state: PatienceState;
  readonly parents: Place[];
  readonly children: Map<Move, Place>;
  verdict: Verdict;
}

/**
 * The positions that can be reached, from the start on, by a search that shares nothing with the solver: every legal move,
 * and whole positions as keys. If there are too many, only those that lead to a win or to none but dead ends have a verdict.
 */
export function explore(game: PatienceGame, start: PatienceState, mostPositions: number): Place[] {
  const board = game.boardOf(start);
  const generator = new MoveGenerator(board);
  const places = new Map<string, Place>();
  const open: Place[] = [];
  const won: Place[] = [];
  const placeOnBoard = (stateOf: () => PatienceState): Place => {
    const codes: number[] = [];
    for (let pile = 0; pile < board.compiled.out; pile++) {
      for (let index = 0; index < board.heights[pile]; index++) codes.push(board.cardAt(pile, index) & 255);
      codes.push(63);
    }
    const key = String.fromCharCode(...codes) + board.counters.subarray(1).join();
    const known = places.get(key);
    if (known) return known;
    const place: Place = { state: stateOf(), parents: [], children: new Map(), verdict: 'unwinnable' };
    places.set(key, place);
    (isWon(board) ? won : open).push(place);
    return place;
  };

  placeOnBoard(() => start);
  for (let place; places.size <= mostPositions && (place = open.pop());) {
    loadState(board, place.state);
    for (const move of generator.list()) {
      const next = changedState(board, place.state, () => makeMove(board, move));
      const child = placeOnBoard(() => next);
      place.children.set(move, child);
      child.parents.push(place);
      board.undoTo(0);
    }
  }
  spreadBack(open, 'unknown');
  spreadBack(won, 'winnable');
  return [...places.values()];
}

function spreadBack(ends: readonly Place[], verdict: Verdict): void {
  const reached = new Set(ends);
  for (const place of reached) {
    place.verdict = verdict;
    for (const parent of place.parents) reached.add(parent);
  }
}

export function exhaustiveVerdict(game: PatienceGame, start: PatienceState, mostPositions: number): Verdict {
  return explore(game, start, mostPositions)[0].verdict;
}

/** Only the searches that can report a loss. A win found by another strategy could hide their faults. */
export function planToProve(game: PatienceGame, prunings: readonly PruningName[]): Plan {
  return new Plan(game.compiled, prunings, { ...styleOf(game.compiled), winShare: 0 });
}

/** False also if a move is refused, as one after the win is. */
export function wins(game: PatienceGame, state: PatienceState, moves: readonly string[]): boolean {
  try {
    return game.status(playAll(game, state, moves)).outcome === 'won';
  } catch {
    return false;
  }
}

/** A deal after a few random moves, or none. */
export function midGame(game: PatienceGame, deal: number): PatienceState {
  const random = new Random(deal);
  let state = game.start(deal);
  for (let left = random.below(2) * random.below(12); left > 0; left--) {
    const moves = game.moves(state);
    if (moves.length > 0) state = unwrap(game.play(state, moves[random.below(moves.length)]));
  }
  return state;
}
