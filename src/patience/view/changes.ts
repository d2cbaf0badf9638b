import type { CardView } from './pile-view.ts';
import type { TableView } from './table-view.ts';

/** A card that went to another pile or, if `from` and `to` are the same, was turned where it lay. */
export interface CardChange {
  /** As it lies afterwards. */
  readonly card: CardView;
  readonly from: number;
  readonly to: number;
  readonly turned: boolean;
}

/** What differs between two views of one game, pile by pile and from base to top. */
export function changesBetween(before: TableView, after: TableView): CardChange[] {
  const [old, now] = [before, after].map(({ piles, gone }) => [...piles.map(({ cards }) => cards), gone]);
  const touched = [...now.keys()].filter((pile) => old[pile] !== now[pile]);
  const earlier = new Map(touched.flatMap((pile) => old[pile].map((card) => [card.id, { card, pile }])));
  return touched.flatMap((to) =>
    now[to].flatMap((card) => {
      const was = earlier.get(card.id) ?? { card, pile: to };
      const turned = was.card.face !== card.face;
      return was.pile !== to || turned ? { card, from: was.pile, to, turned } : [];
    }),
  );
}
