import { expect, it } from 'vitest';
import { overlap } from './block.ts';
import { freeFelt } from './free-felt.ts';

const TABLE = { width: 400, height: 600 };

it('takes the roomiest free box, and of equals the lowest', () => {
  const columns = { x: 0, y: 200, width: 400, height: 150 };
  const stock = { x: 340, y: 520, width: 60, height: 80 };
  const free = freeFelt(TABLE, [columns, stock])!;
  expect([columns, stock].map((box) => overlap(free, box))).toEqual([0, 0]);
  expect(free.y).toBeGreaterThan(columns.y);
  expect(free.width).toBeGreaterThan(380);
});

it('finds none where a notice would not fit', () => {
  expect(freeFelt(TABLE, [{ x: 100, y: 20, width: 200, height: 560 }])).toBeUndefined();
});
