import type { Favourites } from '../../records/favourites.ts';
import { ownGames } from '../storage/own-games.svelte.ts';
import { stars } from './stars.ts';

/** An own game may have got its star under a former id. */
function starOf(game: string): Favourites[string] | undefined {
  const { value } = stars;
  return value[game] ?? value[Object.keys(value).find((id) => ownGames.presentIdOf(id) === game) ?? ''];
}

export function isFavourite(game: string): boolean {
  return starOf(game)?.on ?? false;
}

export function toggleFavourite(game: string): void {
  const { on = false, at = 0 } = starOf(game) ?? {};
  stars.value = { ...stars.value, [game]: { on: !on, at: Math.max(Date.now(), at + 1) } };
}
