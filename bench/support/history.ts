import { Random } from '../../src/core/random.ts';
import { printBackupHeading } from '../../src/records/backup.ts';
import { newRecord } from '../../src/records/record.ts';
import { printRecord } from '../../src/records/saved-game.ts';

const TWO_YEARS_MS = 2 * 365 * 86_400_000;

/** A backup of made-up finished games, spread over two years and over the given patiences. */
export function madeUpHistory(games: number, rulesByGame: Readonly<Record<string, string>>): string {
  const random = new Random(games);
  const ids = Object.keys(rulesByGame);
  const lines = Array.from({ length: games }, (_, index) => {
    const game = ids[random.below(ids.length)];
    const endedAt = Date.UTC(2025, 0) + Math.round((index / games) * TWO_YEARS_MS);
    const opening = { game, title: { '': game }, rules: rulesByGame[game], deal: index + 1 };
    const moves = Array<string>(100).fill('tableau1-tableau2');
    const outcome = random.below(2 * games) < games / 2 + index ? 'won' : 'lost';
    const help: Record<string, number> = random.below(3) === 0 ? { undo: 2 } : {};
    const playedMs = 120_000 + random.below(600_000);
    const result = { outcome, score: random.below(2400), moves: 100, playedMs, endedAt } as const;
    return printRecord({
      ...newRecord(opening, `made-up-${index}`, endedAt),
      moves,
      cursor: 100,
      help,
      result,
    });
  });
  return printBackupHeading({ savedAt: 0, games, ownGames: 0, preferences: {} }) + lines.join('');
}
