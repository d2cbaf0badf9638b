import { createInstance } from 'i18next';
import type { Diagnostic, Message, MessageValues } from '../core/message.ts';
import { LANGUAGES, type Language } from './language.ts';

const i18next = createInstance();
void i18next.init({
  lng: 'en',
  resources: {},
  initAsync: false,
  keySeparator: false,
  // Left unsaid, it is not looked for in keys that hold a space.
  nsSeparator: ':',
  // Texts are only ever set as text, never as markup, so there is nothing to escape.
  interpolation: { escapeValue: false },
});

/** Plural forms are written `key_one` and `key_other`, and asked for as `key` with a `count`. */
type WithoutPlural<Key> = Key extends `${infer Stem}_${'one' | 'other'}` ? Stem : Key;

export type Translate<Key extends string> = (key: Key, values?: MessageValues) => string;

/** The texts on one topic, in every language. */
export interface Texts<Key extends string> {
  in(language: Language): Translate<Key>;
  /** A message that can be stored, sent to another thread and put into words later with `say`. */
  message(key: Key, values?: MessageValues): Message;
  error(key: Key, values?: MessageValues): Diagnostic;
}

export type KeyOf<T> = T extends Texts<infer Key> ? Key : never;

export type Catalogues<Entry extends string> = Record<'en', Record<Entry, string>> &
  Record<Language, Record<NoInfer<Entry>, string>>;

/** Each topic is a module of its own, so that a screen loads only the texts that it shows. */
export function defineTexts<Entry extends string>(
  topic: string,
  catalogues: Catalogues<Entry>,
): Texts<WithoutPlural<Entry>> {
  for (const language of LANGUAGES) i18next.addResourceBundle(language, topic, catalogues[language]);
  translated.clear();
  return textsOn(topic);
}

/** The texts on a topic whose module is loaded elsewhere. Until it is, they are only their keys. */
export function textsOn<Key extends string>(topic: string): Texts<Key> {
  const message = (key: string, values: MessageValues = {}): Message => {
    const code = `${topic}:${key}`;
    return { code, values, message: translate(code, values, 'en') };
  };
  return {
    in: (language) => (key, values) => translate(`${topic}:${key}`, values ?? {}, language),
    message,
    error: (key, values) => ({ ...message(key, values), severity: 'error' }),
  };
}

/** Lets texts write `{{value, name}}` for values that need words of their own, such as cards. */
export function defineFormat(name: string, format: (value: string, language: Language) => string): void {
  i18next.services.formatter?.add(name, (value, language) => format(String(value), language as Language));
}

/** A message in a language. It stays English if the module with its topic has not been loaded. */
export function say({ code, values, message }: Message, language: Language): string {
  const known = i18next.hasResourceBundle(language, code.slice(0, code.indexOf(':')));
  return known ? translate(code, values, language) : message;
}

/** A table names every pile after every move, and nearly all as before. */
const translated = new Map<string, string>();
const MOST_KEPT = 2000;

function translate(code: string, values: MessageValues, language: Language): string {
  const key = JSON.stringify([language, code, values]);
  const known = translated.get(key);
  if (known !== undefined) return known;
  const count = typeof values.count === 'number' ? values.count : undefined;
  const text = i18next.t(code, { lng: language, replace: values, count });
  if (translated.size >= MOST_KEPT) translated.clear();
  translated.set(key, text);
  return text;
}
