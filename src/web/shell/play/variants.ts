import * as v from 'valibot';
import { splitGameId } from '../../../core/game-id.ts';
import { Preference } from '../../storage/preference.svelte.ts';

/** By game: the id, with its variant, that was last chosen under New. */
const chosen = new Preference('variants', v.record(v.string(), v.string()), {});

export function chosenVariantOf(game: string): string | undefined {
  return chosen.value[game];
}

export function rememberVariant(game: string): void {
  chosen.value = { ...chosen.value, [splitGameId(game).id]: game };
}
