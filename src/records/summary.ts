import { LAST_MOMENT, type GameRecord } from './record.ts';

const STANDINGS = ['playing', 'abandoned', 'won', 'lost', 'drawn'] as const;

/** What lists and statistics need of a record: small and flat, so that thousands are read quickly. */
export interface Summary {
  readonly id: string;
  readonly game: string;
  readonly title: GameRecord['title'];
  readonly deal: number | undefined;
  readonly standing: (typeof STANDINGS)[number];
  /** Only a game that has ended has a score. */
  readonly score: number | undefined;
  readonly moves: number;
  readonly playedMs: number;
  readonly helped: boolean;
  readonly counted: boolean;
  /** When it ended, or else when it was last played. */
  readonly at: number;
  readonly savedAt: number;
}

/** Checks what a list or a sum could trip over. A schema would take longer than the statistics themselves. */
export function isSound({ game, title, standing, score, playedMs, at, savedAt }: Summary): boolean {
  return (
    typeof game === 'string' &&
    title instanceof Object &&
    STANDINGS.includes(standing) &&
    Number.isFinite(score ?? 0) &&
    Number.isFinite(playedMs) &&
    Number.isFinite(savedAt) &&
    Number.isFinite(at) &&
    Math.abs(at) <= LAST_MOMENT
  );
}

export function lastPlayedFirst(one: Summary, other: Summary): number {
  return other.savedAt - one.savedAt;
}

export function summarise(record: GameRecord): Summary {
  const { id, game, title, deal, result, savedAt } = record;
  const standing = result?.outcome ?? (record.abandoned ? 'abandoned' : 'playing');
  const { help, playedMs } = result ?? record;
  return {
    id,
    game,
    title,
    deal,
    standing,
    score: result?.score,
    moves: result?.moves ?? record.cursor - record.automatic.filter((index) => index < record.cursor).length,
    playedMs,
    helped: Object.values(help).some((count) => count > 0),
    counted: standing !== 'playing' && !record.uncounted,
    at: result?.endedAt ?? savedAt,
    savedAt,
  };
}
