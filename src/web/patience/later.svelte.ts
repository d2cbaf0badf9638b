import { tick } from 'svelte';
import { on } from 'svelte/events';
import { afterPaint } from '../cards/after-paint.ts';

/** Finish and Hint. Pressed too early, they take effect as soon as they can. */
const WAITING_KEYS = /^[fh]$/i;

let extras = $state.raw<typeof import('./extras.ts')>();

/** What is loaded once the first table has been painted: help, autoplay and whatever lies above the cards. */
export function later(): typeof extras {
  return extras;
}

/** Returns what stops waiting, as `$effect` expects. */
export function loadLater(): () => void {
  let early: KeyboardEvent | undefined;
  const load = async (): Promise<void> => {
    extras = await import('./extras.ts');
    await tick();
    early?.target?.dispatchEvent(new KeyboardEvent('keydown', early));
  };
  // The app itself tells of a script that fails to load.
  afterPaint(() => void load().catch(() => undefined));
  return on(window, 'keydown', (event) => {
    if (!extras && WAITING_KEYS.test(event.key)) early = event;
  });
}
