import { afterPaint } from '../cards/after-paint.ts';

let extras = $state.raw<typeof import('./extras.ts')>();

/** What is loaded once the first table has been painted: help, autoplay and whatever lies above the cards. */
export function later(): typeof extras {
  return extras;
}

export function loadLater(): void {
  // The app itself tells of a script that fails to load.
  if (!extras) afterPaint(() => import('./extras.ts').then((loaded) => (extras = loaded), () => undefined));
}
