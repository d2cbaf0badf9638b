// Blocks of piles, measured in card units: a card's width or height with the gap that follows it.
import type { Point } from '../../rules/rules.ts';

/** A card's height, and the size of a card unit, in card widths. */
export const CARD_HEIGHT = 1.4;
export const UNIT: Point = { x: 1.07, y: CARD_HEIGHT + 0.08 };

export interface Size {
  readonly width: number;
  readonly height: number;
}

export interface Box extends Point, Size {}

export interface Spot extends Box {
  readonly kind: 'pile' | 'button';
  /** In `Rules.piles` or `Rules.buttons`. */
  readonly index: number;
  /** Keeps to the lower corner under the player's thumb, however large the table is. */
  readonly low?: boolean;
}

/** Spots within a rectangle at the origin, which includes the room kept for their fans. */
export interface Block extends Size {
  readonly spots: readonly Spot[];
}

/** What a table with room to spare adds to the tightest arrangement. */
export interface Ease extends Point {
  /** From 0 to 1, between rows and within figures. `x` and `y` are the steps of fans, in card units. */
  readonly air: number;
}

export const NO_EASE: Ease = { x: 0, y: 0, air: 0 };

export const NOTHING: Block = { width: 0, height: 0, spots: [] };

// The next three name each field: a layout calls them thousands of times, and spreading is many times slower.
export function shifted({ x, y, width, height }: Box, across: number, down: number): Box {
  return { x: x + across, y: y + down, width, height };
}

export function shiftedSpot(
  { x, y, width, height, kind, index, low }: Spot,
  across: number,
  down: number,
): Spot {
  return { x: x + across, y: y + down, width, height, kind, index, low };
}

/** A block with its top left corner at a point. */
export function placedAt({ width, height, spots }: Block, x: number, y: number): Block & Point {
  return { width, height, spots, x, y };
}

export function boundsOf(boxes: readonly Box[]): Box {
  const x = Math.min(...boxes.map((box) => box.x));
  const y = Math.min(...boxes.map((box) => box.y));
  const right = Math.max(...boxes.map((box) => box.x + box.width));
  const bottom = Math.max(...boxes.map((box) => box.y + box.height));
  return { x, y, width: right - x, height: bottom - y };
}

export function grown({ x, y, width, height }: Box, by: number): Box {
  return { x: x - by, y: y - by, width: width + 2 * by, height: height + 2 * by };
}

/** The area that two boxes share. */
export function overlap(a: Box, b: Box): number {
  const width = Math.min(a.x + a.width, b.x + b.width) - Math.max(a.x, b.x);
  const height = Math.min(a.y + a.height, b.y + b.height) - Math.max(a.y, b.y);
  return width > 1e-6 && height > 1e-6 ? width * height : 0;
}

/** One block out of several. */
export function merge(parts: readonly (Block & Point)[]): Block {
  const filled = parts.filter(hasSpots);
  if (filled.length === 0) return NOTHING;
  const { x, y, width, height } = boundsOf(filled);
  const spots = filled.flatMap((part) => part.spots.map((spot) => shiftedSpot(spot, part.x - x, part.y - y)));
  return { width, height, spots };
}

/** Side by side. `align` runs from 0 (tops level) to 1 (bottoms level). */
export function beside(blocks: readonly Block[], gap = 0, align = 0): Block {
  let x = 0;
  return merge(
    blocks.filter(hasSpots).map((block) => {
      x += block.width + gap;
      return placedAt(block, x - block.width, -block.height * align);
    }),
  );
}

/** One below the other. `align` runs from 0 (left) to 1 (right). */
export function below(blocks: readonly Block[], gap = 0, align = 0.5): Block {
  let y = 0;
  return merge(
    blocks.filter(hasSpots).map((block) => {
      y += block.height + gap;
      return placedAt(block, -block.width * align, y - block.height);
    }),
  );
}

/** Breaks blocks into lines no wider than `width`, as words are broken. */
export function intoLines(blocks: readonly Block[], width: number): Block[][] {
  const lines: Block[][] = [];
  let used = Infinity;
  for (const block of blocks.filter(hasSpots)) {
    if (used + block.width > width + 1e-6) {
      lines.push([]);
      used = 0;
    }
    lines[lines.length - 1].push(block);
    used += block.width;
  }
  return lines;
}

/** Side by side, with what is left of `width` shared out between them, up to `widestGap` each. */
export function justified(blocks: readonly Block[], width: number, widestGap = Infinity): Block {
  const spare = width - blocks.reduce((sum, block) => sum + block.width, 0);
  return beside(blocks, Math.max(0, Math.min(widestGap, spare / Math.max(1, blocks.length - 1))));
}

function hasSpots(block: Block): boolean {
  return block.spots.length > 0;
}
