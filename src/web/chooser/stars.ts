import { FavouritesSchema, type Favourites } from '../../records/favourites.ts';
import { Preference } from '../storage/preference.svelte.ts';

export const stars = new Preference<Favourites>('favourites', FavouritesSchema, {});

/** An own game may be among them under a former id: see `isFavourite`. */
export function starredGames(): string[] {
  return Object.keys(stars.value).filter((game) => stars.value[game].on);
}
