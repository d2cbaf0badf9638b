// For a topic that is too large for one file.
import { LANGUAGES, type Language } from './language.ts';
import type { Catalogues } from './texts.ts';

type Part<Entry extends string = never> = Record<Language, Record<Entry, string>>;

type EntryOf<Some> = Some extends Part<infer Entry> ? Entry : never;

/** Does not compile unless every language has every entry. */
export function inAllLanguages<Entry extends string>(catalogues: Catalogues<Entry>): Part<Entry> {
  return catalogues;
}

export function joined<Some extends Part>(parts: readonly Some[]): Part<EntryOf<Some>> {
  const all = (language: Language): object =>
    Object.fromEntries(parts.flatMap((part) => Object.entries(part[language])));
  return Object.fromEntries(LANGUAGES.map((language) => [language, all(language)])) as Part<EntryOf<Some>>;
}
