// Where every card of a pile lies.
import type { Point } from '../../rules/rules.ts';
import type { CardView, PileView } from '../view/pile-view.ts';
import { boundsOf, shifted, type Box } from './block.ts';
import { fanOut, type Showing } from './fan.ts';
import { edgeOf, indicesFor, stepsOf, stripFor, usualIndex, type Edge, type Index } from './indices.ts';
import type { Layout } from './layout.ts';

export interface SpreadPile {
  readonly view: PileView;
  readonly base: Box;
  /** From base to top. */
  readonly cards: readonly Box[];
  /** All that the pile covers. */
  readonly extent: Box;
  /** Where and how its covered cards print their index. */
  readonly edge: Edge;
  readonly index: Index;
  /** Whether a face-up card in it cannot be read. */
  readonly cramped: boolean;
}

export function spreadPile(pile: PileView, { places, card, style }: Layout): SpreadPile {
  const { heading, room, limit, ...base } = places[pile.place];
  const edge = edgeOf(heading);
  if (!heading.x && !heading.y) {
    const cards = pile.cards.map(() => base);
    const cramped = pile.cards.slice(0, -1).some(({ face }) => face !== undefined);
    return { view: pile, base, cards, extent: base, edge, index: usualIndex(style, card), cramped };
  }
  const indices = indicesFor(style, card);
  const steps = stepsOf(style, card, edge);
  const distances = fanOut(pile.cards.map(showingOf), limit, room, steps).map((distance) =>
    Math.floor(distance + 1e-6),
  );
  const shown = pile.cards
    .slice(0, -1)
    .flatMap(({ face }, index) => (face === undefined ? [] : distances[index + 1] - distances[index]));
  const narrowest = Math.min(...shown.filter((strip) => strip > 0));
  const cards = distances.map((distance) => shifted(base, heading.x * distance, heading.y * distance));
  return {
    view: pile,
    base,
    cards,
    extent: boundsOf([base, cards.at(-1) ?? base]),
    edge,
    index:
      indices.find((index) => stripFor(index, edge) * card.width <= narrowest) ?? indices[indices.length - 1],
    cramped: shown.some((strip) => strip < steps.least),
  };
}

/** The topmost card under a point, or the top card if the point misses them all. -1 on an empty pile. */
export function cardUnder({ cards }: SpreadPile, { x, y }: Point): number {
  const hit = cards.findLastIndex(
    (box) => x >= box.x && x <= box.x + box.width && y >= box.y && y <= box.y + box.height,
  );
  return hit < 0 ? cards.length - 1 : hit;
}

/** Whether one card of a pile lies squarely on another. */
export function liesOn({ cards }: SpreadPile, above: number, below: number): boolean {
  return cards[above]?.x === cards[below].x && cards[above].y === cards[below].y;
}

/** Whether a card stays out of view even when the top card is lifted. Cards that are `away` hide nothing. */
export function isBuried(pile: SpreadPile, index: number, away: (id: number) => boolean): boolean {
  const hides = (above: number): boolean => liesOn(pile, above, index) && !away(pile.view.cards[above].id);
  return !away(pile.view.cards[index].id) && hides(index + 1) && hides(index + 2);
}

function showingOf({ face, inRun }: CardView): Showing {
  if (face === undefined) return 'hidden';
  return inRun ? 'inRun' : 'open';
}
