import { MediaQuery } from 'svelte/reactivity';
import * as v from 'valibot';
import { LANGUAGES, pickLanguage } from '../../i18n/language.ts';
import { Preference } from '../storage/preference.svelte.ts';

/** The values of each setting that is not a switch. The first is the default. */
export const CHOICES = {
  theme: ['system', 'light', 'dark'],
  felt: ['green', 'blue', 'wine', 'slate'],
  cardBack: ['red', 'blue', 'green', 'night'],
  faceStyle: ['auto', 'classic', 'compact'],
  chipStyle: ['casino', 'classic', 'plain'],
  readings: ['plain', 'moves', 'none'],
  motion: ['system', 'full', 'reduced'],
} as const;

function choice<const Value extends string>(name: string, values: readonly Value[]): Preference<Value> {
  return new Preference(name, v.picklist(values), values[0]);
}

function toggle(name: string, initial: boolean): Preference<boolean> {
  return new Preference(name, v.boolean(), initial);
}

const preferences = {
  language: new Preference('language', v.picklist(LANGUAGES), pickLanguage(navigator.languages)),
  theme: choice('theme', CHOICES.theme),
  felt: choice('felt', CHOICES.felt),
  cardBack: choice('cardBack', CHOICES.cardBack),
  faceStyle: choice('faceStyle', CHOICES.faceStyle),
  chipStyle: choice('chipStyle', CHOICES.chipStyle),
  motion: choice('motion', CHOICES.motion),
  readings: choice('readings', CHOICES.readings),
  fourColours: toggle('fourColours', false),
  leftHand: toggle('leftHand', false),
  sound: toggle('sound', true),
  autoplay: toggle('autoplay', true),
  testMode: toggle('testMode', false),
};

type Settings = { [Name in keyof typeof preferences]: (typeof preferences)[Name]['value'] };

/** The one set of settings. Reading is reactive, and assigning stores. */
export const settings = {} as Settings;
for (const [name, preference] of Object.entries<Preference<unknown>>(preferences)) {
  Object.defineProperty(settings, name, {
    get: () => preference.value,
    set: (value: unknown) => (preference.value = value),
  });
}

const systemIsDark = new MediaQuery('prefers-color-scheme: dark');
const systemReducesMotion = new MediaQuery('prefers-reduced-motion: reduce');

export function isDark(): boolean {
  return settings.theme === 'system' ? systemIsDark.current : settings.theme === 'dark';
}

export function reducedMotion(): boolean {
  return settings.motion === 'system' ? systemReducesMotion.current : settings.motion === 'reduced';
}
