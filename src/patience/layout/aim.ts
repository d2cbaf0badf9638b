// Finding things on the table: the pile that a drop or an arrow key means.
import type { Point } from '../../rules/rules.ts';
import { overlap, type Box } from './block.ts';

export function centreOf({ x, y, width, height }: Box): Point {
  return { x: x + width / 2, y: y + height / 2 };
}

/** Which of the candidates, given as indexes of `boxes`, a card overlaps most. */
export function mostOverlapped(
  card: Box,
  boxes: readonly Box[],
  candidates: readonly number[],
): number | undefined {
  return least(candidates, (index) => -overlap(card, boxes[index]) || Infinity);
}

/** The nearest candidate in a direction. One that is in line wins over one that is nearer but off to the side. */
export function neighbour(
  from: Box,
  heading: Point,
  boxes: readonly Box[],
  candidates: readonly number[],
): number | undefined {
  return least(candidates, (index) => {
    const [x, y] = [boxes[index].x - from.x, boxes[index].y - from.y];
    const ahead = x * heading.x + y * heading.y;
    const aside = Math.abs(x * heading.y + y * heading.x);
    return ahead > from.width / 4 ? ahead + aside * (heading.x ? 6 : 2) : Infinity;
  });
}

/** The first item of the lowest finite cost. */
export function least<Item>(items: readonly Item[], costOf: (item: Item) => number): Item | undefined {
  const costs = items.map(costOf);
  const lowest = Math.min(...costs);
  return lowest < Infinity ? items[costs.indexOf(lowest)] : undefined;
}
