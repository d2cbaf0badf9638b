import { LANGUAGES, localize, type Localized } from '../../../i18n/language.ts';
import { sharingTexts } from '../../../i18n/sharing.ts';
import { BUNDLED } from '../../chooser/catalogue.ts';

/**
 * The name of a player's own game, which must not pass for the bundled game that it was copied from. If it was renamed
 * in one language, the new name holds in all. If in none, it is marked as changed.
 */
export function ownName(name: Localized): Localized {
  const entries = Object.entries(name);
  const renamed = entries.filter(([language, text]) => !BUNDLED.some((game) => game.name[language] === text));
  if (renamed.length > 0 || entries.length === 0) return Object.fromEntries(renamed);
  return Object.fromEntries(
    LANGUAGES.map((language) => [
      language,
      sharingTexts.in(language)('changed', { name: localize(name, language) ?? '' }),
    ]),
  );
}

/** A table's title is the name, and then the variant's. */
export function ownTitle(title: Localized, name: Localized): Localized {
  const own = ownName(name);
  const retitled = LANGUAGES.map((language) => {
    const variant = localize(title, language)?.slice(localize(name, language)?.length ?? 0);
    return [language, `${localize(own, language) ?? ''}${variant ?? ''}`];
  });
  return Object.fromEntries(retitled);
}
