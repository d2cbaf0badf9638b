// What is printed on a face, in units of which the card is 250 wide, around its middle.
import { ACE, rankOf, suitOf, type Face, type Rank } from '../../core/cards.ts';
import { rankIndex } from '../../i18n/cards.ts';
import type { Language } from '../../i18n/language.ts';
import {
  CLASSIC_INDEX,
  INDEX,
  isSideways,
  SLIM_INDEX,
  stripFor,
  type Edge,
  type Index,
} from '../../patience/layout/indices.ts';
import { INDICES, PIPS, place, type Spot } from './glyphs.ts';

/** Lengths are in card widths. */
export interface Format extends Index {
  readonly height: number;
  readonly edge: Edge;
}

export interface Print {
  readonly index: string;
  readonly indexWeight: number;
  readonly pips: string;
}

interface Arrangement {
  readonly index: readonly Spot[];
  readonly pips: readonly Spot[];
}

export const WIDTH = 250;
const LAST_NUMBER = 10;

export function printOn(face: Face, format: Format, language: Language): Print {
  const rank = rankOf(face);
  const { index, pips } = format.style === 'classic' ? classic(rank) : compact(rank, format);
  return {
    index: place(INDICES[rankIndex(rank, language)], index),
    indexWeight: index[0][2] * INDEX.weight,
    pips: place(PIPS[suitOf(face)], pips),
  };
}

function bothWaysUp(spots: readonly Spot[]): Spot[] {
  return spots.flatMap(([x, y, height]): Spot[] => [
    [x, y, height],
    [-x, -y, -height],
  ]);
}

/** For each number: the heights of its pairs of pips, and those of the pips down the middle. */
const PIP_ROWS: Readonly<Record<Rank, readonly [pairs: number[], middle: number[]]>> = {
  2: [[], [-1, 1]],
  3: [[], [-1, 0, 1]],
  4: [[-1, 1], []],
  5: [[-1, 1], [0]],
  6: [[-1, 0, 1], []],
  7: [[-1, 0, 1], [-1 / 2]],
  8: [
    [-1, 0, 1],
    [-1 / 2, 1 / 2],
  ],
  9: [[-1, -1 / 3, 1 / 3, 1], [0]],
  10: [
    [-1, -1 / 3, 1 / 3, 1],
    [-2 / 3, 2 / 3],
  ],
};

function centrePips(rank: Rank): Spot[] {
  if (rank === ACE) return [[0, 0, 124]];
  if (rank > LAST_NUMBER) return [];
  const [pairs, middle] = PIP_ROWS[rank];
  const size = rank > 6 ? 45 : 52;
  const pip = (x: number, row: number): Spot => [x, row * 112, row > 0 ? -size : size];
  return [...pairs.flatMap((row) => [pip(-46, row), pip(46, row)]), ...middle.map((row) => pip(0, row))];
}

/** Aces and courts have no pip near the top edge, so they get one across from the index, for a fan to show. */
function classic(rank: Rank): Arrangement {
  const corner: Spot[] = [[-100, -96, 28]];
  if (rank === ACE || rank > LAST_NUMBER) corner.push([95, -145, 40]);
  return {
    index: bothWaysUp([[rank === LAST_NUMBER ? -97 : -100, -141, CLASSIC_INDEX * WIDTH]]),
    pips: [...bothWaysUp(corner), ...centrePips(rank)],
  };
}

/** Rank and suit share the edge that shows, and a number card has one large pip in the rest. */
function compact(rank: Rank, format: Format): Arrangement {
  const { height, edge } = format;
  const size = format.size * WIDTH;
  const strip = stripFor(format, edge) * WIDTH;
  const margin = size * INDEX.margin;
  // Along the strip, a small index keeps as clear of the round corner as a large one.
  const inset = 14;
  const [left, top] = [-WIDTH / 2, (-height * WIDTH) / 2];
  const across = edge === 'right' ? -1 : 1;
  const down = edge === 'bottom' ? -1 : 1;
  const line = top + (isSideways(edge) ? inset : margin) + (size * (1 + INDEX.weight)) / 2;
  const isNumber = rank <= LAST_NUMBER;
  if (format.size === SLIM_INDEX)
    return { index: [[0, line + inset, size]], pips: [[0, strip / 2 + 6, 160]] };
  if (isSideways(edge)) {
    const column = (left + (margin + strip) / 2) * across;
    // Out of the way of a fan that lies wide open.
    const large: Spot = [74 * across, -top - 60, 80];
    return {
      index: [[column, line, size]],
      pips: [[column, line + size * 1.25, size], ...(isNumber ? [large] : [])],
    };
  }
  const small: Spot = [-left - inset - size * 0.58, line * down, size * 1.1];
  const large: Spot = [0, (strip / 2) * down, 168];
  return {
    index: [[left + inset + size * (rank === LAST_NUMBER ? 0.56 : 0.5), line * down, size]],
    pips: isNumber ? [small, large] : [small],
  };
}
