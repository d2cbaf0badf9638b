import type { Game } from '../core/game.ts';
import { LIMITS } from '../core/limits.ts';
import { accept, fileFault } from './bad-input.ts';
import { checkSize, decodeText, readBytes, readText } from './read-file.ts';

const POSITION_LIMIT = { of: 'A position', bytes: LIMITS.savedGameBytes };
const POSITIONS_LIMIT = { of: 'A file of positions', bytes: 64 * 2 ** 20 };

const CARRIAGE_RETURN = '\r'.charCodeAt(0);
const LINE_FEED = '\n'.charCodeAt(0);

export interface Start {
  /** The deal, the position's `id` field, or else its line in the file. */
  readonly id: unknown;
  readonly state: unknown;
}

export interface Starts {
  readonly count: number;
  readonly all: Iterable<Start>;
}

export function readPosition(game: Game, path: string): Start {
  return parsePosition(game, readText(path, POSITION_LIMIT), path, 1);
}

/**
 * One position a line. All are checked first, so that a long run cannot fail near its end. Each is read again when its
 * turn comes, as a state takes ten times the memory of its line.
 */
export function readPositions(game: Game, path: string): Starts {
  const file = readBytes(path, POSITIONS_LIMIT);
  let count = 0;
  for (const checking = startsIn(game, file, path); !checking.next().done;) count++;
  if (count === 0) throw fileFault(path, 'The file holds no position.');
  return { count, all: startsIn(game, file, path) };
}

function* startsIn(game: Game, file: Uint8Array, path: string): Generator<Start> {
  for (const { number, bytes } of filledLinesOf(file)) {
    const where = `${path}:${number}`;
    checkSize(bytes.length, POSITION_LIMIT, where);
    const text = decodeText(bytes, where);
    if (/^\s*(\[|\{\s*$)/.test(text))
      throw fileFault(where, 'Write each position whole on a line of its own, with no list around them.');
    if (text.trim() !== '') yield parsePosition(game, text, where, number);
  }
}

function* filledLinesOf(file: Uint8Array): Generator<{ number: number; bytes: Uint8Array }> {
  for (let start = 0, number = 1; start < file.length; number++) {
    let end = start;
    while (end < file.length && file[end] !== LINE_FEED && file[end] !== CARRIAGE_RETURN) end++;
    if (end > start) yield { number, bytes: file.subarray(start, end) };
    start = end + (file[end] === CARRIAGE_RETURN && file[end + 1] === LINE_FEED ? 2 : 1);
  }
}

function parsePosition(game: Game, text: string, where: string, line: number): Start {
  const data = parseJson(text, where);
  if (!isObject(data)) return { id: line, state: accept(game.fromPosition(data), where) };
  const { id, ...fields } = data;
  if (hasRoundedNumber(id))
    throw fileFault(where, 'The “id” has more digits than a number can hold. Put it in quotes.');
  const state = game.fromPosition(fields);
  // `show --json` prints the position beside its moves and score.
  const isWrapped = !state.ok && isObject(fields.position);
  return { id: id ?? line, state: accept(isWrapped ? game.fromPosition(fields.position) : state, where) };
}

function parseJson(text: string, where: string): unknown {
  if (text.trim() === '') throw fileFault(where, 'The file is empty.');
  try {
    return JSON.parse(text);
  } catch (error) {
    // The parser quotes the text, line breaks and all.
    throw fileFault(where, `This is not JSON: ${(error as SyntaxError).message.replaceAll(/\s+/g, ' ')}`);
  }
}

function isObject(value: unknown): value is Record<string, unknown> {
  return typeof value === 'object' && value !== null && !Array.isArray(value);
}

/** JSON's parser rounds such a number, so that two ids could become one. */
function hasRoundedNumber(id: unknown): boolean {
  if (typeof id === 'number') return Math.abs(id) > Number.MAX_SAFE_INTEGER;
  return typeof id === 'object' && id !== null && Object.values(id).some(hasRoundedNumber);
}
