import { countedGames, foldStatistics } from './statistics.ts';
import { isBetweenTwo, type Summary } from './summary.ts';

export type Highlight =
  | { readonly kind: 'firstWin' | 'bestTime' | 'fewestMoves' | 'bestScore' }
  | { readonly kind: 'streak'; readonly count: number };

/** What was special about a game when it ended, among the `summaries` of its kind of game. */
export function highlightsOf(id: string, summaries: readonly Summary[]): Highlight[] {
  const counted = countedGames(summaries);
  const place = counted.findIndex((summary) => summary.id === id);
  if (place < 0 || isBetweenTwo(counted[place])) return [];
  const [game, before] = [counted[place], counted.slice(0, place)];
  const { won, streak, bestMs = 0, bestScore = Infinity } = foldStatistics(before);
  const best: Highlight[] = (game.score ?? 0) > Math.max(0, bestScore) ? [{ kind: 'bestScore' }] : [];
  if (game.standing !== 'won') return best;
  if (won === 0) return [{ kind: 'firstWin' }];
  if (game.playedMs < bestMs) best.push({ kind: 'bestTime' });
  if (before.every(({ standing, moves }) => standing !== 'won' || moves > game.moves)) {
    best.push({ kind: 'fewestMoves' });
  }
  return streak > 0 ? [...best, { kind: 'streak', count: streak + 1 }] : best;
}
