import type { Random } from '../../src/core/random.ts';
import type { PatienceGame } from '../../src/patience/game.ts';

export interface Deal {
  readonly game: PatienceGame;
  readonly number: number;
}

export interface Score {
  /** The deals decided, or won. */
  readonly successes: number;
  readonly loss: number;
}

/** A program with fitted numbers, a set for each kind of game. */
export interface Subject<Fit> {
  readonly file: string;
  readonly examDeals: number;
  kindOf(game: PatienceGame): string;
  /** `draw` hands out fresh deals of the kind. */
  fit(kind: string, generations: number, random: Random, draw: (count: number) => Deal[]): Fit;
  /** With a larger budget than in fitting. */
  examine(fit: Fit, deals: readonly Deal[]): Score;
}
