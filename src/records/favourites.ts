import * as v from 'valibot';

const Star = v.object({ on: v.boolean(), at: v.number() });

/** By game: whether it has a star, and since when. Backups of format 1 only list the games that have one. */
export const FavouritesSchema = v.union([
  v.pipe(
    v.array(v.string()),
    v.transform((games) => Object.fromEntries(games.map((game) => [game, { on: true, at: 0 }]))),
  ),
  v.record(v.string(), Star),
]);

export type Favourites = Readonly<Record<string, v.InferOutput<typeof Star>>>;

/** For each game the later choice holds. */
export function joinFavourites(one: Favourites, other: Favourites): Favourites {
  const choices = [...Object.entries(one), ...Object.entries(other)];
  return Object.fromEntries(choices.sort(([, a], [, b]) => a.at - b.at || Number(a.on) - Number(b.on)));
}
