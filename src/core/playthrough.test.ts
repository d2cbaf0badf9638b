import { expect, test } from 'vitest';
import { fail, ok, unwrap } from './result.ts';
import { Playthrough } from './playthrough.ts';

const refusal = { code: 'test:notADigit', values: {}, message: 'Not a digit.' };
const digits = { play: (state, move) => (/^\d$/.test(move) ? ok(state + move) : fail(refusal)) };
const replay = (moves, automatic = [], cursor = moves.length) =>
  Playthrough.replay(digits, '', { moves: [...moves], automatic, cursor });

test('undo and redo take a move together with the automatic moves after it', () => {
  const played = unwrap(replay('12345', [2, 3]));
  expect(played.undo().state).toBe('1234');
  expect(played.undo().undo().state).toBe('1');
  expect(played.undo().undo().redo().state).toBe('1234');
});

test('moves are counted without automatic ones and without giving up', () => {
  const counted = { play: (state) => ok(state) };
  const log = { moves: ['auto', 'a', 'auto', 'b', 'resign'], automatic: [0, 2], cursor: 5 };
  const played = unwrap(Playthrough.replay(counted, '', log));
  expect([0, 1, 2, 3, 4, 5].map((cursor) => played.movesAt(cursor))).toEqual([0, 0, 1, 1, 2, 2]);
  expect([0, 1, 2].map((count) => played.cursorAfter(count))).toEqual([1, 3, 5]);
});

test('a long replay keeps few states, and still has every one', () => {
  let plays = 0;
  const adding = { play: (sum, move) => (plays++, ok(sum + Number(move))) };
  const moves = Array.from({ length: 5000 }, (_, index) => String(index + 1));
  const played = unwrap(Playthrough.replay(adding, 0, { moves, automatic: [], cursor: 5000 }));
  for (const cursor of [0, 1, 512, 513, 1700, 4999]) {
    expect(played.seek(cursor).state).toBe((cursor * (cursor + 1)) / 2);
  }
  expect(plays).toBeGreaterThan(5000);
});

test('automatic moves before the first own move cannot be undone', () => {
  const opened = unwrap(replay('123', [0, 1])).undo();
  expect([opened.state, opened.canUndo, opened.undo().state]).toEqual(['12', false, '12']);
});

test('a new move drops what could be redone and leaves the old playthrough alone', () => {
  const undone = unwrap(replay('123', [], 1));
  expect(unwrap(undone.play('9', { automatic: true })).log).toEqual({
    moves: ['1', '9'],
    automatic: [1],
    cursor: 2,
  });
  expect(undone.log).toEqual({ moves: ['1', '2', '3'], automatic: [], cursor: 1 });
});

test('a replay names the move that is refused', () => {
  expect(replay('12x4')).toEqual(fail({ index: 2, move: 'x', refusal }));
});
