// Chooses the arrangement with the largest cards, and spends what is left: on taller cards, longer fans and air.
import type { Point, Rules } from '../../rules/rules.ts';
import { Arranger, type Arrangement, type Holding } from './arrangements.ts';
import {
  CARD_HEIGHT,
  NO_EASE,
  UNIT,
  type Block,
  type Box,
  type Ease,
  type Size,
  type Spot,
} from './block.ts';
import { stepsOf, styleAt, type FaceStyle } from './indices.ts';
import { canGrow, headingOf, type Reach } from './reach.ts';
import { isTiered } from './shapes.ts';

interface Terms extends Holding {
  readonly widest: number;
  readonly faces: FaceStyle | 'auto';
}

interface Fit {
  readonly card: Size;
  readonly style: FaceStyle;
  readonly bases: readonly Box[];
  readonly buttons: readonly Box[];
}

interface Choice {
  readonly arrangement: Arrangement;
  readonly tight: Block;
  readonly cardWidth: number;
  readonly worth: number;
}

/** Cards lie on whole pixels, which keeps them sharp, unless they are so small that a pixel matters. */
const TINY_CARD = 20;

/** Below this width of a card, a file's own layout may give way to one that is much better for the screen. */
const CRAMPED_CARD = 44;
const MERIT_OF_REARRANGING = 0.85;

/** A compact card grows to this height, in card widths, on a table that is this many times as high as it must be. */
const TALLEST = { card: 1.6, table: 1.3 };
/** The gaps between columns grow by up to this factor. */
const MOST_STRETCH = 1.12;

export function fit(rules: Rules, reaches: readonly Reach[], area: Box, terms: Terms): Fit {
  const { arrangement, tight, cardWidth } = choose(new Arranger(rules, reaches, terms), area, terms.widest);
  const style = styleAt(cardWidth, terms.faces);
  const roominess = area.height / (tight.height * UNIT.y * cardWidth);
  const growth = style === 'compact' ? Math.max(0, Math.min(1, (roominess - 1) / (TALLEST.table - 1))) : 0;
  const snap = (pixels: number): number => (cardWidth >= TINY_CARD ? Math.floor(pixels) : pixels);
  const card = {
    width: cardWidth,
    height: snap(cardWidth * (CARD_HEIGHT + growth * (TALLEST.card - CARD_HEIGHT))),
  };

  const unit = { x: cardWidth * UNIT.x, y: card.height + cardWidth * (UNIT.y - CARD_HEIGHT) };
  const easiest = {
    x: rules.piles.some((pile) => headingOf(pile).x !== 0) ? stepsOf(style, card, 'left').easy / unit.x : 0,
    y: stepsOf(style, card, 'top').easy / unit.y,
  };
  const block = eased(arrangement, tight, easiest, {
    width: area.width / unit.x,
    height: area.height / unit.y,
  });
  // Tiers must keep touching.
  const stretch = rules.groups.some(isTiered)
    ? 1
    : Math.min(MOST_STRETCH, area.width / (block.width * unit.x));
  const spots = inPixels(
    block,
    area,
    card,
    { ...unit, x: unit.x * stretch },
    { x: handSide(terms), y: shareAbove(rules, terms) },
  );
  const boxesOf = (kind: Spot['kind']): Box[] =>
    spots
      .filter((spot) => spot.kind === kind)
      .sort((a, b) => a.index - b.index)
      .map(({ x, y, width, height }) => ({ x: snap(x + 1e-6), y: snap(y + 1e-6), width, height }));
  return { card, style, bases: boxesOf('pile'), buttons: boxesOf('button') };
}

function choose(arranger: Arranger, area: Size, widest: number): Choice {
  const best = (arrangements: readonly Arrangement[]): Choice =>
    arrangements
      .map((arrangement) => {
        const tight = arrangement.build(NO_EASE);
        const { width, height } = tight;
        const fitting = Math.min(widest, area.width / (width * UNIT.x), area.height / (height * UNIT.y));
        const cardWidth = fitting > TINY_CARD ? Math.floor(fitting) : fitting;
        return { arrangement, tight, cardWidth, worth: fitting * arrangement.merit };
      })
      .reduce((kept, next) => (next.worth > kept.worth ? next : kept));

  const written = arranger.asWritten();
  if (written.length === 0) return best(arranger.automatic());
  const own = best(written);
  if (own.cardWidth >= CRAMPED_CARD) return own;
  const rearranged = best(arranger.automatic());
  return rearranged.cardWidth * MERIT_OF_REARRANGING > own.cardWidth ? rearranged : own;
}

/** Gives the fans as much of the spare room as they can use: first across, then down. */
function eased(arrangement: Arrangement, tight: Block, easiest: Point, available: Size): Block {
  let [block, ease] = [tight, NO_EASE];
  const loosen = (by: (share: number) => Ease, height: number): void => {
    for (let share = 0, step = 1; share < 1 && step > 0.05; step /= 2) {
      const tried = arrangement.build(by(share + step));
      if (tried.width > available.width + 1e-6 || tried.height > height + 1e-6) continue;
      share += step;
      [block, ease] = [tried, by(share)];
    }
  };
  // A row that grows higher has been broken anew.
  if (easiest.x > 0) loosen((share) => ({ ...NO_EASE, x: share * easiest.x }), tight.height);
  const { x } = ease;
  loosen((share) => ({ x, y: share * easiest.y, air: share }), available.height);
  return block;
}

/** How much of the height that no pile can use goes above the cards. A thumb is nearer the bottom. */
function shareAbove(rules: Rules, { screen }: Holding): number {
  if (screen === 'upright') return 0.7;
  const hanging = rules.piles.some((pile) => headingOf(pile).y > 0 && pile.spread.limit > 4 && canGrow(pile));
  return hanging ? 0.1 : 0.45;
}

/** From 0 for the left edge to 1 for the right one. */
function handSide({ leftHanded }: Holding): number {
  return leftHanded ? 0 : 1;
}

/** Of the spare room, `shares.y` goes above the block, and `shares.x` to the left of the spots under the thumb. */
function inPixels(block: Block, area: Box, card: Size, unit: Point, shares: Point): Spot[] {
  const gap = { x: unit.x - card.width, y: unit.y - card.height };
  const spare = { x: area.width - block.width * unit.x, y: area.height - block.height * unit.y };
  return block.spots.map((spot) => ({
    ...spot,
    x: area.x + gap.x / 2 + spare.x * (spot.low ? shares.x : 0.5) + spot.x * unit.x,
    y: area.y + gap.y / 2 + spare.y * (spot.low ? 1 : shares.y) + spot.y * unit.y,
    ...(spot.kind === 'pile'
      ? card
      : { width: spot.width * unit.x - gap.x, height: spot.height * unit.y - gap.y }),
  }));
}
