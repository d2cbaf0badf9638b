// Piles and buttons where the rule file's `at` and `TButton` put them.
import type { Group, Point, Rules } from '../../rules/rules.ts';
import { merge, placedAt, shiftedSpot, type Block, type Box } from './block.ts';
import { clearance, headingOf } from './reach.ts';
import { isTiered, plainPoints } from './shapes.ts';

export interface Placed extends Point {
  readonly pile: number;
}

export type BlockOf = (pile: number) => Block;

/** A group's piles at their points. Without `at`, the first lies at the origin. */
export function placedPiles(rules: Rules, group: Group, blockOf: BlockOf): Placed[] {
  if (group.at.length > 1) return group.piles.map((pile, index) => ({ ...group.at[index], pile }));
  const points = plainPoints(rules, group);
  const [origin = { x: 0, y: 0 }] = group.at;
  // Piles of one group keep out of each other's fans.
  const { width, height } = blockOf(group.piles[0]);
  return points.map(({ x, y }, index) => ({
    x: origin.x + (x - points[0].x) * width,
    y: origin.y + (y - points[0].y) * height,
    pile: group.piles[index],
  }));
}

/** With air, rows move apart by up to these factors: tiers overlap less, and other figures just breathe. */
const LOOSEST = { tiers: 1.7, other: 1.25 };

/** Nothing is moved to make room for a fan: one that points outwards gets its room, the others what there is. */
export function figure(
  rules: Rules,
  points: readonly Placed[],
  blockOf: BlockOf,
  { air = 0, withButtons = false },
): Block {
  const onlyTiers = points.every(({ pile }) => isTiered(rules.groups[rules.piles[pile].group]));
  const loosened = (y: number): number => y * (1 + air * ((onlyTiers ? LOOSEST.tiers : LOOSEST.other) - 1));
  const placed = points.map(({ pile, x, y }) => ({ pile, x, y: loosened(y) }));
  const cards = placed.map(({ x, y }): Box => ({ x, y, width: 1, height: 1 }));
  const piles = placed.map(({ pile, x, y }, index) => {
    const block = blockOf(pile);
    const [spot] = block.spots;
    const heading = headingOf(rules.piles[pile]);
    const hemmedIn =
      (heading.x || heading.y) && cards.some((other) => clearance(cards[index], heading, other) < Infinity);
    return hemmedIn
      ? { x, y, width: 1, height: 1, spots: [shiftedSpot(spot, -spot.x, -spot.y)] }
      : placedAt(block, x - spot.x, y - spot.y);
  });
  const buttons = rules.buttons.map(({ x, y, width, height }, index) => ({
    x,
    y: loosened(y),
    width,
    height,
    spots: [{ kind: 'button' as const, index, x: 0, y: 0, width, height }],
  }));
  return merge(withButtons ? [...piles, ...buttons] : piles);
}
