import { expect, it } from 'vitest';
import { mostOverlapped, neighbour } from './aim.ts';

const card = (x: number, y: number) => ({ x, y, width: 50, height: 70 });
const PILES = [card(0, 0), card(60, 0), card(180, 0), card(110, 80)];

it('a drop means the candidate that the card overlaps most, and none if it touches none', () => {
  expect(mostOverlapped(card(40, 0), PILES, [0, 1])).toBe(1);
  expect(mostOverlapped(card(40, 0), PILES, [0, 2])).toBe(0);
  expect(mostOverlapped(card(40, 0), PILES, [2, 3])).toBeUndefined();
});

it('an arrow key keeps to its row, and stops at the edge', () => {
  expect(neighbour(PILES[1], { x: 1, y: 0 }, PILES, [0, 1, 2, 3])).toBe(2);
  expect(neighbour(PILES[1], { x: 0, y: 1 }, PILES, [0, 1, 2, 3])).toBe(3);
  expect(neighbour(PILES[0], { x: -1, y: 0 }, PILES, [0, 1, 2, 3])).toBeUndefined();
});
