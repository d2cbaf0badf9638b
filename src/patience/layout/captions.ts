// Names on the felt, for the places that the rules speak of and that a player could not tell by their look.
import type { Group, Rules } from '../../rules/rules.ts';
import { boundsOf, grown, overlap, type Box, type Size } from './block.ts';
import { headingOf, isOpenStock } from './reach.ts';

export interface Caption extends Box {
  readonly group: number;
  /** Whether it names several piles. */
  readonly plural: boolean;
  /** The middle of those piles. */
  readonly middle: number;
}

export const CAPTION_HEIGHT = 13;
/** A group with more piles is the main field, which needs no name. */
const MOST_PILES = 8;
/** A caption is this wide if its neighbours allow. */
const AMPLE_WIDTH = 84;

export function isCaptioned(rules: Rules, { role, label, piles }: Group): boolean {
  if (role === 'tableau' || piles.length > MOST_PILES) return false;
  return role === 'reserve' || Object.keys(label).length > 0 || isOpenStock(rules, piles[0]);
}

/** Above each cluster of a group's piles, or else below it. Where neither is free, there is none. */
export function captionsFor(
  rules: Rules,
  kept: readonly Box[],
  others: readonly Box[],
  table: Size,
): Caption[] {
  const busy = [...kept, ...others];
  const isFree = (box: Box): boolean =>
    Math.min(box.x, box.y, table.width - box.x - box.width, table.height - box.y - box.height) >= 0 &&
    busy.every((other) => overlap(box, other) === 0);
  const captions = rules.groups.flatMap((group, index) => {
    if (!isCaptioned(rules, group)) return [];
    const [first] = group.piles;
    const keepsBelowFree = headingOf(rules.piles[first]).y > 0 || isOpenStock(rules, first);
    return clustersOf(group.piles.map((pile) => kept[pile])).flatMap((cluster) => {
      const { x, y, width, height } = boundsOf(cluster);
      const box = [y - CAPTION_HEIGHT, ...(keepsBelowFree ? [] : [y + height])]
        .map((top) => ({ x, y: top, width, height: CAPTION_HEIGHT }))
        .find(isFree);
      return box ? { ...box, group: index, plural: cluster.length > 1, middle: x + width / 2 } : [];
    });
  });
  return captions.map((caption) => {
    const wide = widened(caption, table);
    const isAlone = captions.every(
      (other) => other === caption || overlap(wide, widened(other, table)) === 0,
    );
    return isAlone && isFree(wide) ? wide : caption;
  });
}

function widened(caption: Caption, table: Size): Caption {
  const width = Math.max(AMPLE_WIDTH, caption.width);
  const x = caption.x - (width - caption.width) / 2;
  return { ...caption, x: Math.max(0, Math.min(x, table.width - width)), width };
}

/** Boxes that lie next to each other. */
function clustersOf(boxes: readonly Box[]): Box[][] {
  let clusters: Box[][] = [];
  for (const box of boxes) {
    const near = grown(box, Math.min(box.width, box.height) * 0.7);
    const touched = clusters.filter((cluster) => cluster.some((other) => overlap(near, other) > 0));
    clusters = [...clusters.filter((cluster) => !touched.includes(cluster)), [...touched.flat(), box]];
  }
  return clusters;
}
