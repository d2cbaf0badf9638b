// The stored games as lists show them: an own game's records all stand under its present id.
import type { Summary } from '../../records/summary.ts';
import { records } from './device.ts';

export function isOwnGame(game: string): boolean {
  return game.startsWith('own-');
}

/** The games that are neither finished nor abandoned, the last played first. */
export async function gamesInProgress(): Promise<Summary[]> {
  return underPresentIds(await records.inProgress());
}

/** The game in progress that an address resumes. Practice is opened from the home screen only. */
export async function gameToResume(game: string, deal?: number): Promise<Summary | undefined> {
  return (await gamesInProgress()).find(
    (begun) => begun.game === game && !begun.practice && (deal ?? begun.deal) === begun.deal,
  );
}

/** Every game with this id, or every game at all, the last played first. */
export async function listSummaries(game?: string): Promise<Summary[]> {
  if (game !== undefined && !isOwnGame(game)) return records.list(game);
  const summaries = await underPresentIds(await records.list());
  return game === undefined ? summaries : summaries.filter((summary) => summary.game === game);
}

export async function presentIdOf(game: string): Promise<string> {
  return (await underPresentIds([{ game }]))[0].game;
}

async function underPresentIds<Named extends { game: string }>(named: Named[]): Promise<Named[]> {
  if (!named.some(({ game }) => isOwnGame(game))) return named;
  const { ownGames } = await import('./own-games.svelte.ts');
  await ownGames.load();
  return named.map((one) => ({ ...one, game: ownGames.presentIdOf(one.game) }));
}
