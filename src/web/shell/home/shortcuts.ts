import { splitGameId } from '../../../core/game-id.ts';
import { groupBy } from '../../../core/lists.ts';
import type { Localized } from '../../../i18n/language.ts';
import type { Summary } from '../../../records/summary.ts';
import { starredGames } from '../../chooser/stars.ts';
import { isOwnGame } from '../../storage/records.ts';
import { chosenVariantOf } from '../play/variants.ts';

export interface Shortcut {
  readonly game: string;
  readonly title: Localized;
  readonly starred: boolean;
}

const MOST_RECENT = 4;
const MOST_STARRED = 8;

/** Favourites, and then recent games, each in the variant that was played last. `summaries`: the last played first. */
export async function shortcutsFor(summaries: readonly Summary[]): Promise<Shortcut[]> {
  const played = groupBy(summaries, ({ game }) => splitGameId(game).id);
  const stars = starredGames();
  // Only the chooser's lists know the name of a game that was never played, and whether an own one is still there.
  const needsLists = [...played.keys()].some(isOwnGame) || stars.some((id) => !played.has(id));
  const listed = needsLists ? await (await import('../../chooser/listed.ts')).listedGames() : undefined;
  const shortcutTo = (id: string, starred: boolean): Shortcut[] => {
    const [last] = played.get(id) ?? [];
    const title = last && !isOwnGame(id) ? last.title : listed?.names.get(id);
    return title ? [{ game: last?.game ?? chosenVariantOf(id) ?? id, title, starred }] : [];
  };
  const favourites = (listed?.favourites ?? stars).flatMap((id) => shortcutTo(id, true));
  const recent = [...played.keys()]
    .flatMap((id) => shortcutTo(id, false))
    .filter(({ game }) => !favourites.some((favourite) => favourite.game === game));
  return [
    ...favourites.slice(0, MOST_STARRED),
    ...recent.slice(0, Math.max(0, MOST_RECENT - (favourites.length >> 1))),
  ];
}
