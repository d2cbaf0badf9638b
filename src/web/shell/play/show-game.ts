import type { GameRecord } from '../../../records/record.ts';
import { playAddress, router } from '../router.svelte.ts';

export type StoredGame = Pick<GameRecord, 'id' | 'game' | 'deal'>;

/** Goes to the table of a stored game. */
export function showGame({ id, game, deal }: StoredGame, options?: { replace?: boolean }): void {
  router.go(playAddress(game, deal), id, options);
}
