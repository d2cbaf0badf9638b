// The positions on which layouts are judged.
import { readFileSync } from 'node:fs';
import { unwrap } from '../../core/result.ts';
import { parsePatience, type PatienceGame } from '../game.ts';
import type { PatienceState } from '../state.ts';

export interface Sample {
  readonly id: string;
  readonly game: PatienceGame;
  readonly deal: number;
  /** The moves that lead from the deal to `state`. */
  readonly moves: readonly string[];
  readonly state: PatienceState;
}

type Wins = Record<string, { deal: number; moves: string }>;

/** For each game with a stored win: its opening, and the first position of the win with the longest fan. */
export function samples(): Record<'opening' | 'tallest', Sample>[] {
  const wins = JSON.parse(readFileSync('test-data/wins.json', 'utf8')) as Wins;
  return Object.entries(wins)
    .filter(([id]) => !id.includes(':'))
    .map(([id, win]) => {
      const game = unwrap(parsePatience(readFileSync(`games/${id}.patience`, 'utf8')));
      const moves = win.moves.split(' ');
      const states = [game.start(win.deal)];
      for (const move of moves.slice(0, -1)) states.push(unwrap(game.play(states[states.length - 1], move)));
      const heights = states.map((state) => heightOf(game, state));
      const after = (count: number): Sample => ({
        id,
        game,
        deal: win.deal,
        moves: moves.slice(0, count),
        state: states[count],
      });
      return { opening: after(0), tallest: after(heights.indexOf(Math.max(...heights))) };
    });
}

/** Without a fan that grows, the fullest heap decides. */
function heightOf({ rules }: PatienceGame, { piles }: PatienceState): number {
  const heights = rules.piles.map(({ spread, group }, pile) => {
    const { role } = rules.groups[group];
    const { length } = piles[pile];
    if (spread.direction !== 'none') return 100 * Math.min(length, spread.limit);
    return role === 'tableau' || role === 'pile' ? length : 0;
  });
  return Math.max(...heights);
}
