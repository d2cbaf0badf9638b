import * as v from 'valibot';
import { PREFERENCE_PREFIX } from './preference-prefix.ts';

/** By name. With storage full or denied, a choice holds until the page is closed, and is part of a backup. */
// eslint-disable-next-line svelte/prefer-svelte-reactivity -- nothing on the screen shows it
export const unstoredPreferences = new Map<string, unknown>();

/** A small, reactive value that is kept in localStorage and shared between tabs. Make each one once, in a module. */
export class Preference<Value> {
  #value: Value;
  readonly #name: string;

  /** A stored value that does not fit the schema gives way to the default. */
  constructor(name: string, schema: v.GenericSchema<unknown, Value>, initial: NoInfer<Value>) {
    this.#name = name;
    const read = (): Value => {
      try {
        return v.parse(schema, JSON.parse(localStorage.getItem(PREFERENCE_PREFIX + name) ?? ''));
      } catch {
        return initial;
      }
    };
    this.#value = $state.raw(read());
    addEventListener('storage', ({ key }) => {
      if (key === PREFERENCE_PREFIX + name) this.#value = read();
    });
  }

  get value(): Value {
    return this.#value;
  }

  set value(value: Value) {
    this.#value = value;
    try {
      localStorage.setItem(PREFERENCE_PREFIX + this.#name, JSON.stringify(value));
      unstoredPreferences.delete(this.#name);
    } catch {
      unstoredPreferences.set(this.#name, value);
    }
  }
}
