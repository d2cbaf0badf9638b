import { cellAt, COLUMNS, ROWS, type Cell } from '../../cameronne/board.ts';
import type { Corner } from './room.ts';

export interface BoardLayout {
  /** Upright for a phone: the lettered columns run across. */
  readonly turned: boolean;
  /** A cell's side and the frame's width, in pixels. */
  readonly cell: number;
  readonly frame: number;
}

/** The frame's width as a part of a cell's. */
const FRAME = 0.3;
const LARGEST_CELL = 104;

/** The largest board that fits a box. */
export function fitBoard(width: number, height: number, turned: boolean): BoardLayout {
  const [across, down] = turned ? [ROWS, COLUMNS] : [COLUMNS, ROWS];
  const fitting = Math.min(width / (across + 2 * FRAME), height / (down + 2 * FRAME));
  const cell = Math.floor(Math.max(1, Math.min(fitting, LARGEST_CELL)));
  return { turned, cell, frame: Math.floor(cell * FRAME) };
}

/** The cells line by line, as they appear on the screen. */
export function linesOf(turned: boolean): Cell[][] {
  return Array.from({ length: turned ? COLUMNS : ROWS }, (_, line) =>
    Array.from({ length: turned ? ROWS : COLUMNS }, (_, index) =>
      turned ? cellAt(line, index) : cellAt(index, line),
    ),
  );
}

/** Where a key leads from a cell: to itself at the edge, and nowhere if the key does not move. */
export function cellAfterKey(lines: readonly Cell[][], from: Cell, key: string): Cell | undefined {
  const line = lines.findIndex((cells) => cells.includes(from));
  const index = lines[line].indexOf(from);
  const targets: Partial<Record<string, [line: number, index: number]>> = {
    ArrowLeft: [line, index - 1],
    ArrowRight: [line, index + 1],
    ArrowUp: [line - 1, index],
    ArrowDown: [line + 1, index],
    Home: [line, 0],
    End: [line, lines[line].length - 1],
    PageUp: [0, index],
    PageDown: [lines.length - 1, index],
  };
  const target = targets[key];
  return target && (lines[target[0]]?.[target[1]] ?? from);
}

interface Size {
  readonly width: number;
  readonly height: number;
}

interface TableLayout extends BoardLayout {
  readonly panelLies: 'below' | 'beside';
  /** The box for scores, hand and preview, in pixels. */
  readonly panel: Size;
}

const PANEL_HEIGHT = 84;
const PANEL_WIDTH = { least: 200, most: 290, leastBelow: 380 };

/** Half a row more than two shows that the preview scrolls. */
const PREVIEW_HEIGHT = { least: 96, most: 250 };

/** The least side of a stone in the preview, in pixels, at which its pattern can be read. */
const PREVIEW_STONE = 34;

/** Arranges board and panel for the largest cells. Opening the preview never turns the board. */
export function fitTable(width: number, height: number, hasPreview: boolean): TableLayout {
  const margin = Math.min(width, height) < 500 ? 8 : 32;
  const room = { width: width - margin, height: height - margin };
  const best = [fitBeside(room), fitAbove(room, false, false), fitAbove(room, true, false)].reduce(
    (one, other) => (other.cell > one.cell ? other : one),
  );
  return hasPreview && best.panelLies === 'below' ? fitAbove(room, best.turned, true) : best;
}

/** An even number, so that in a duel each side's stones stand in columns of their own. */
export function previewColumns(width: number): number {
  return 2 * Math.max(1, Math.floor(width / (2 * PREVIEW_STONE)));
}

function fitBeside({ width, height }: Size): TableLayout {
  const board = fitBoard(width - Math.max(PANEL_WIDTH.least, width / 5), height, false);
  const size = sizeOf(board);
  const panel = {
    width: Math.min(PANEL_WIDTH.most, width - size.width, Math.max(PANEL_WIDTH.least, 0.6 * height)),
    height: size.height,
  };
  return { ...board, panelLies: 'beside', panel };
}

function fitAbove({ width, height }: Size, turned: boolean, hasPreview: boolean): TableLayout {
  const board = fitBoard(width, height - PANEL_HEIGHT - (hasPreview ? PREVIEW_HEIGHT.least : 0), turned);
  const size = sizeOf(board);
  const panel = {
    width: Math.min(width, Math.max(PANEL_WIDTH.leastBelow, size.width + 40)),
    height: Math.min(height - size.height, PANEL_HEIGHT + (hasPreview ? PREVIEW_HEIGHT.most : 0)),
  };
  return { ...board, panelLies: 'below', panel };
}

/** Smaller cells than this, in pixels, would show less than a board that is half covered. */
const SMALLEST_CELL = 12;

/** The CSS transform that moves the board into the room above or left of the result, if there is enough. */
export function clearOfResult(
  layout: TableLayout,
  table: Size,
  result: Corner,
  leftHand: boolean,
): string | undefined {
  const board = sizeOf(layout);
  const scaleIn = ({ width, height }: Size): number =>
    Math.min(1, (width - 12) / board.width, (height - 12) / board.height);
  const [above, left] = [
    { ...table, height: result.y },
    { ...table, width: result.x },
  ];
  const room = scaleIn(above) > scaleIn(left) ? above : left;
  if (scaleIn(room) * layout.cell < SMALLEST_CELL) return undefined;

  // Board and panel are centred together, so the board's middle is half a panel off the table's.
  const { panel, panelLies } = layout;
  const x = room.width - table.width + (panelLies === 'beside' ? panel.width * (leftHand ? -1 : 1) : 0);
  const y = room.height - table.height + (panelLies === 'below' ? panel.height : 0);
  return `translate(${x / 2}px, ${y / 2}px) scale(${scaleIn(room)})`;
}

function sizeOf({ cell, frame, turned }: BoardLayout): Size {
  const [across, down] = turned ? [ROWS, COLUMNS] : [COLUMNS, ROWS];
  return { width: across * cell + 2 * frame, height: down * cell + 2 * frame };
}
