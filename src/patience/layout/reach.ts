// How much room to keep for a pile's fan. It is judged from the rules alone, so that no move resizes the cards.
import type { Pile, Point, Rules } from '../../rules/rules.ts';
import { UNIT, type Block, type Box, type Spot } from './block.ts';

/** In card widths: what each kind of card is expected to add to a fan, and the most that is ever kept. */
const ROOM = { hidden: 0.06, dealtLater: 0.25, limited: 0.42, building: 2.4, most: 3.8 };

/** Which way a pile's fan runs: -1, 0 or 1 on each axis. */
export function headingOf({ spread: { direction } }: Pile): Point {
  const sign = (less: string, more: string): number =>
    Number(direction.includes(more)) - Number(direction.includes(less));
  return { x: sign('left', 'right'), y: sign('up', 'down') };
}

function isBuiltOn({ count, remove }: Pile): boolean {
  return (count === 'one' || count === 'many') && remove === 'none';
}

export function canGrow(pile: Pile): boolean {
  return isBuiltOn(pile) || pile.deal.kind === 'receiver';
}

function longestFan({ max, spread }: Pile): number {
  return (Math.min(max, spread.limit) - 1) * ROOM.limited;
}

/** The length to keep for each pile's fan, in card widths. `strip` is what each dealt card must show. */
export function expectedReaches(rules: Rules, strip: number): number[] {
  const pack = rules.decks * rules.suits.length * rules.ranks.length;
  const undealt = pack - rules.piles.reduce((sum, pile) => sum + pile.cards, 0);
  const receivers = rules.piles.filter((pile) => pile.deal.kind === 'receiver').length;

  const reach = (pile: Pile, index: number): number => {
    const share = pack / rules.groups[pile.group].piles.length;
    const cards = index === rules.stock ? undealt : pile.preset.kind === 'until-king' ? share : pile.cards;
    const hidden = pile.face === 'down' || pile.face === 'top' ? Math.max(0, cards - 1) : pile.hidden;
    const later = pile.deal.kind === 'receiver' ? undealt / receivers : 0;
    const wanted =
      hidden * ROOM.hidden +
      (cards - hidden - 1) * strip +
      later * ROOM.dealtLater +
      (isBuiltOn(pile) ? Math.min(ROOM.building, share / 3) : 0);
    return Math.max(0, Math.min(wanted, longestFan(pile), ROOM.most));
  };

  // Piles that are dealt unequally, as in Klondike, soon even out.
  const own = rules.piles.map(reach);
  const longest = rules.groups.map((group) => Math.max(...group.piles.map((pile) => own[pile])));
  return rules.piles.map((pile) => (pile.spread.direction === 'none' ? 0 : longest[pile.group]));
}

/** A pile with the room for its fan. `ease` lengthens that room where the table has some to spare. */
export function pileBlock(pile: Pile, index: number, reach: number, ease: Point): Block {
  const heading = headingOf(pile);
  const length = heading.x && heading.y ? reach / 2 : reach;
  const eased = (factor: number): number => Math.min(length * factor, longestFan(pile));
  const across = (Math.abs(heading.x) * eased(ease.x)) / UNIT.x;
  const down = (Math.abs(heading.y) * eased(ease.y)) / UNIT.y;
  const [x, y] = [heading.x < 0 ? across : 0, heading.y < 0 ? down : 0];
  const card: Spot = { x, y, width: 1, height: 1, kind: 'pile', index };
  return { width: 1 + across, height: 1 + down, spots: [card] };
}

/** How far a box can slide along a heading before it meets another. Infinity if it never does. */
export function clearance(box: Box, heading: Point, other: Box): number {
  const [enterX, leaveX] = passage(other.x - box.x, box.width, other.width, heading.x);
  const [enterY, leaveY] = passage(other.y - box.y, box.height, other.height, heading.y);
  const enter = Math.max(enterX, enterY);
  return enter > -1e-6 && enter < Math.min(leaveX, leaveY) - 1e-6 ? Math.max(0, enter) : Infinity;
}

/** On one axis: from when to when a moving stretch overlaps a resting one that starts `offset` further on. */
function passage(offset: number, length: number, otherLength: number, speed: number): [number, number] {
  const [near, far] = [offset - length, offset + otherLength];
  if (speed === 0) return near < -1e-6 && far > 1e-6 ? [-Infinity, Infinity] : [Infinity, -Infinity];
  return speed > 0 ? [near, far] : [-far, -near];
}
