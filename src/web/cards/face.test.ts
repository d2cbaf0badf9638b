import { expect, it } from 'vitest';
import { ALL_FACES, faceOf } from '../../core/cards.ts';
import { indicesFor, stripFor } from '../../patience/layout/indices.ts';
import { printOn, WIDTH } from './face.ts';

const PLAIN = { style: 'classic', height: 1.4, edge: 'top', size: 0.32 } as const;

/** Around all points of a path, its curves' handles included. */
function boundsOf(path: string, margin = 0) {
  const numbers = path.match(/-?[\d.]+/g)!.map(Number);
  const [xs, ys] = [0, 1].map((axis) => numbers.filter((_, index) => index % 2 === axis));
  const [left, top] = [xs, ys].map((lengths) => Math.min(...lengths) - margin);
  const [right, bottom] = [xs, ys].map((lengths) => Math.max(...lengths) + margin);
  return { left, top, right, bottom };
}

it.each(['classic', 'compact'] as const)('all 52 %s faces differ in shape, not only in colour', (style) => {
  for (const language of ['en', 'de'] as const) {
    const prints = ALL_FACES.map((face) => JSON.stringify(printOn(face, { ...PLAIN, style }, language)));
    expect(new Set(prints).size).toBe(52);
  }
});

it('a classic number card has as many pips as it is worth, besides the two in its corners', () => {
  const pips = (rank: number) => printOn(faceOf(3, rank), PLAIN, 'en').pips.split('Z').length - 3;
  expect([2, 3, 4, 5, 6, 7, 8, 9, 10].map(pips)).toEqual([2, 3, 4, 5, 6, 7, 8, 9, 10]);
});

it('no pip of a classic face touches another or the index', () => {
  const touching = ALL_FACES.filter((face) => {
    const { index, indexWeight, pips } = printOn(face, PLAIN, 'en');
    const strokes = index.split(/(?=M)/).map((stroke) => boundsOf(stroke, indexWeight / 2));
    const boxes = pips.split(/(?=M)/).map((pip) => boundsOf(pip));
    return boxes.some((a, at) =>
      [...strokes, ...boxes.slice(0, at)].some(
        (b) => a.left < b.right && b.left < a.right && a.top < b.bottom && b.top < a.bottom,
      ),
    );
  });
  expect(touching).toEqual([]);
});

it('a compact index of any size lies on the card, within the strip that a fan leaves it', () => {
  for (const height of [1.4, 1.6]) {
    for (const index of indicesFor('compact', { width: 70, height: 70 * height })) {
      const boundsAt = (edge, rank) => {
        const print = printOn(faceOf(0, rank), { ...index, height, edge }, 'en');
        return boundsOf(print.index, print.indexWeight / 2);
      };
      const strip = (edge) => stripFor(index, edge) * WIDTH;
      // A ten is the widest. Spots are rounded to whole units.
      expect(boundsAt('top', 1).top).toBeGreaterThan((-height * WIDTH) / 2);
      expect(boundsAt('top', 1).bottom).toBeLessThan(strip('top') - (height * WIDTH) / 2 + 1);
      expect(boundsAt('left', 10).left).toBeGreaterThan(-WIDTH / 2);
      expect(boundsAt('left', 10).right).toBeLessThan(strip('left') - WIDTH / 2 + 1);
    }
  }
});
