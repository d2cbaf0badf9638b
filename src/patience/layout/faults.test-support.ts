import type { Rules } from '../../rules/rules.ts';
import { overlap, type Box, type Size } from './block.ts';
import { isTiered } from './shapes.ts';

/** Piles whose boxes leave the table, and pairs that overlap although no rule says so. */
export function faultsOf({ piles, groups }: Rules, boxes: readonly Box[], size: Size): string[] {
  return boxes.flatMap((box, index) => {
    const { name, group } = piles[index];
    const outside =
      box.x < 0 || box.y < 0 || box.x + box.width > size.width || box.y + box.height > size.height;
    const touching = piles.filter(
      (other, at) =>
        at < index && !(isTiered(groups[group]) && other.group === group) && overlap(box, boxes[at]) > 0,
    );
    return [...(outside ? [`${name} outside`] : []), ...touching.map((other) => `${name} on ${other.name}`)];
  });
}
