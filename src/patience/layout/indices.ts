// How large a card's index is printed, and so how much of a covered card must show. Lengths are in card widths.
import type { Point } from '../../rules/rules.ts';
import { CARD_HEIGHT, type Size } from './block.ts';
import type { Steps } from './fan.ts';

export type FaceStyle = 'classic' | 'compact';

/** The edge that stays in view when the card lies in a fan. A compact face puts its index there. */
export type Edge = 'top' | 'left' | 'right' | 'bottom';

const COMPACT_BELOW_PX = 72;
const SLIM_BELOW_PX = 29;
/** A covered card that shows this many pixels is easy to tap. */
const FINGER_PX = 34;
/** A fan of small cards would fall apart if it showed more of each than this share. */
const MOST_SHOWN = 0.62;

/** As shares of an index's height: the width of its line, and its distance from the edge of a compact card. */
export const INDEX = { weight: 0.2, margin: 0.16 };
export const CLASSIC_INDEX = 0.16;
export const SLIM_INDEX = 0.5;
/** The heights to which an index shrinks in a tight fan, as long as it has this many pixels. */
const SHRUNK = { sizes: [0.27, 0.23, 0.2, 0.17, 0.145, 0.125, 0.105, 0.09], leastPx: 6 };

/** How a card's index is printed. */
export interface Index {
  readonly style: FaceStyle;
  readonly size: number;
}

export function styleAt(width: number, chosen: FaceStyle | 'auto'): FaceStyle {
  if (chosen !== 'auto') return chosen;
  return width < COMPACT_BELOW_PX ? 'compact' : 'classic';
}

export function edgeOf({ x, y }: Point): Edge {
  if (y !== 0 || x === 0) return y < 0 ? 'bottom' : 'top';
  return x < 0 ? 'right' : 'left';
}

export function isSideways(edge: Edge): boolean {
  return edge === 'left' || edge === 'right';
}

export function usualIndex(style: FaceStyle, { width, height }: Size): Index {
  return { style, size: style === 'classic' ? CLASSIC_INDEX : 0.32 + (height / width - CARD_HEIGHT) * 0.24 };
}

/** For a card that is wholly in view. A very narrow one has only a large rank, and its suit beneath. */
export function wholeIndex(style: FaceStyle, card: Size): Index {
  return style === 'compact' && card.width < SLIM_BELOW_PX
    ? { style, size: SLIM_INDEX }
    : usualIndex(style, card);
}

/** The usual index, and then ever smaller ones for tight fans. Those are compact, with the suit beside the rank. */
export function indicesFor(style: FaceStyle, card: Size): Index[] {
  const usual = usualIndex(style, card);
  const sizes = SHRUNK.sizes.filter((size) => size < usual.size && size * card.width >= SHRUNK.leastPx);
  return [usual, ...sizes.map((size) => ({ style: 'compact' as const, size }))];
}

/** How much of an edge must show for rank and suit to be read whole. */
export function stripFor({ style, size }: Index, edge: Edge): number {
  if (style === 'classic') return isSideways(edge) ? 0.21 : 0.25;
  return size * (INDEX.margin + (isSideways(edge) ? 1.1 : 1 + INDEX.weight));
}

/** The steps of a fan of such cards. */
export function stepsOf(style: FaceStyle, card: Size, edge: Edge): Steps {
  const { width, height } = card;
  const strips = indicesFor(style, card).map((index) => Math.ceil(stripFor(index, edge) * width));
  const finger = Math.min(FINGER_PX, MOST_SHOWN * (isSideways(edge) ? width : height));
  const [snug] = strips;
  return { easy: Math.round(Math.max(finger, snug + width * 0.12)), snug, least: Math.min(...strips) };
}
