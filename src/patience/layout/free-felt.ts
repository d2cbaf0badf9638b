// Felt on which a notice or a hint hides no card.
import { least } from './aim.ts';
import { CARD_HEIGHT, grown, overlap, type Box, type Size } from './block.ts';

/** The least room that a notice gets, in pixels. */
export const NOTICE: Size = { width: 184, height: 46 };
/** More than this is of no use to one. */
const AMPLE: Size = { width: 460, height: 96 };
/** A fan gives up room for a notice only if it has this many times as much. */
const LONG_FAN = 3.5;
const CLEAR_PX = 4;

/** A place along the bottom or the top of the area that takes little from the room `kept` for fans, if there is one. */
export function roomForNotice(
  area: Box,
  kept: readonly Box[],
  solid: readonly Box[],
  fromRight: boolean,
): Box | undefined {
  const width = Math.min(NOTICE.width, area.width);
  const shares = [0, 1, 0.125, 0.25, 0.5, 0.75, 0.875].map((share) => (fromRight ? 1 - share : share));
  const spots = [area.y + area.height - NOTICE.height, area.y].flatMap((y) =>
    shares.map((share) => ({ x: area.x + (area.width - width) * share, y, width, height: NOTICE.height })),
  );
  return least(spots, (spot) => {
    const shortened = kept.filter((box) => overlap(spot, box) > 0);
    const isFree = solid.every((box) => overlap(spot, box) === 0);
    return isFree && shortened.every((box) => box.height - box.width * CARD_HEIGHT > LONG_FAN * NOTICE.height)
      ? shortened.length
      : Infinity;
  });
}

/** The free rectangle that suits a notice best, and of equals the lowest and widest. */
export function freeFelt(table: Size, taken: readonly Box[]): Box | undefined {
  const busy = taken.map((box) => grown(box, CLEAR_PX)).sort((a, b) => a.x - b.x);
  const tops = new Set([CLEAR_PX, ...busy.map(({ y, height }) => y + height)]);
  const bottoms = new Set([table.height - CLEAR_PX, ...busy.map(({ y }) => y)]);
  const boxes = [...tops].flatMap((y) =>
    [...bottoms]
      .filter((bottom) => bottom - y >= NOTICE.height)
      .flatMap((bottom) =>
        gapsIn({ x: CLEAR_PX, y, width: table.width - 2 * CLEAR_PX, height: bottom - y }, busy),
      ),
  );
  return least(
    boxes
      .filter(({ width }) => width >= NOTICE.width)
      .sort((a, b) => b.y + b.height - a.y - a.height || b.width - a.width),
    ({ width, height }) => -Math.min(width, AMPLE.width) * Math.min(height, AMPLE.height),
  );
}

/** As much of a free box as one remark can use, from its foot. */
export function partFor(box: Box): Box {
  const [width, height] = [Math.min(box.width, AMPLE.width), Math.min(box.height, AMPLE.height)];
  return { x: box.x + (box.width - width) / 2, y: box.y + box.height - height, width, height };
}

/** The parts of a band that lie between the boxes, which are sorted from left to right. */
function gapsIn(band: Box, boxes: readonly Box[]): Box[] {
  const end = { ...band, x: band.x + band.width };
  let x = band.x;
  return [...boxes.filter((box) => overlap(box, band) > 0), end].map((box) => {
    const gap = { ...band, x, width: box.x - x };
    x = Math.max(x, box.x + box.width);
    return gap;
  });
}
