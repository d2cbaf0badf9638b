// Each court takes the page's thread a while to read, so the first cards are painted without their figures.
import { courts } from 'virtual:card-art';
import { printFace, type Face } from '../../core/cards.ts';
import { afterPaint } from './after-paint.ts';

/** The courts that are in view come first. */
const PRELOAD_DELAY_MS = 500;

let due = $state(false);
/** Held on to, so that no court is blank when it first turns up. */
let preloaded: HTMLImageElement[] | undefined;

/** The address of a court's figure. */
export function courtOf(face: Face): string | undefined {
  const address = courts[printFace(face)];
  return address && due ? address : undefined;
}

export function loadCourts(): void {
  if (preloaded) return;
  preloaded = [];
  afterPaint(() => (due = true));
  const load = (src?: string): HTMLImageElement => Object.assign(new Image(), { src, fetchPriority: 'low' });
  setTimeout(() => (preloaded = Object.values(courts).map(load)), PRELOAD_DELAY_MS);
}
