// What must never change about a bundled patience, taken through the public interface so that any release can be asked.
import { createHash } from 'node:crypto';
import { readFileSync } from 'node:fs';
import type { Game } from '../core/game.ts';
import { LAST_DEAL, Random } from '../core/random.ts';
import { unwrap } from '../core/result.ts';

export const PINS_FILE = 'test-data/pins.json';

export interface Pin {
  /** A digest of the cards of a few deals. */
  readonly deals: string;
  /** How many lines of three moves there are from deal 1, and of two from places along a walk through it. */
  readonly counts: readonly number[];
  /** A digest of those places and their scores. */
  readonly walk: string;
}

const DEALS = [1, 2, 617, 20270328, LAST_DEAL];
const STOPS = 8;
const MOVES_BETWEEN_STOPS = 20;

export function readPins(): Record<string, Pin> {
  return JSON.parse(readFileSync(PINS_FILE, 'utf8'));
}

export function pinOf(game: Game): Pin {
  const random = new Random(1);
  let state = game.start(1);
  const counts = [countLines(game, state, 3)];
  const places = [];
  for (let stop = 0; stop < STOPS; stop++) {
    for (let left = MOVES_BETWEEN_STOPS; left > 0; left--) state = stepAtRandom(game, state, random);
    counts.push(countLines(game, state, 2));
    places.push([game.toPosition(state).piles, game.status(state).score]);
  }
  const deals = DEALS.map((deal) => game.toPosition(game.start(deal)).piles);
  return { deals: digest(deals), counts, walk: digest(places) };
}

function countLines(game: Game, state: unknown, depth: number): number {
  const moves = game.moves(state);
  if (depth === 1) return moves.length;
  return moves.reduce((sum, move) => sum + countLines(game, unwrap(game.play(state, move)), depth - 1), 0);
}

/** The source is picked first, so that a click is not drowned by a pile's many moves and the walk reaches the redeals. */
function stepAtRandom(game: Game, state: unknown, random: Random): unknown {
  const pick = (items: readonly string[]): string => items[random.below(items.length)];
  const groupOf = (move: string): string => move.replace(/[\d@-].*/, '');
  const moves = game.moves(state).toSorted();
  if (moves.length === 0) return state;
  const group = pick([...new Set(moves.map(groupOf))]);
  return unwrap(game.play(state, pick(moves.filter((move) => groupOf(move) === group))));
}

function digest(value: unknown): string {
  return createHash('sha256').update(JSON.stringify(value)).digest('hex').slice(0, 12);
}
