import { cardId, type Card } from '../../patience/engine/card.ts';
import type { SpreadPile } from '../../patience/layout/spread.ts';
import type { PatienceState } from '../../patience/state.ts';
import type { Point } from '../../rules/rules.ts';
import type { Edge } from '../cards/face.ts';
import { edgeOf, type Scene } from './scene.svelte.ts';

/** How and where a card lies. */
export interface Lie extends Point {
  readonly card: Card;
  readonly pile: number;
  readonly index: number;
  readonly edge: Edge;
  /** Wholly hidden by others, and so not drawn. */
  readonly buried: boolean;
  readonly crossedOut: boolean;
  /** Overlapped by another pile, as in a pyramid. */
  readonly covered: boolean;
}

/** By card id. */
type Lies = ReadonlyMap<number, Lie>;

export function liesIn(
  scene: Scene,
  state: PatienceState,
  piles: readonly SpreadPile[],
  isInFlight: (card: Card) => boolean,
): Lies {
  const entries = piles.flatMap(({ cards: boxes, heading }, pile) => {
    const cards = state.piles[pile];
    const crossedOut = scene.isCrossedOut(pile);
    const covered = scene.isCovered(pile);
    const hides = (above: number, index: number): boolean =>
      boxes[above]?.x === boxes[index].x && boxes[above].y === boxes[index].y && !isInFlight(cards[above]);
    return cards.map((card, index): [number, Lie] => {
      const { x, y } = boxes[index];
      const edge = index === cards.length - 1 ? 'top' : edgeOf(heading);
      const buried = hides(index + 1, index) && hides(index + 2, index);
      return [cardId(card), { card, pile, index, x, y, edge, buried, crossedOut, covered }];
    });
  });
  return new Map(entries);
}

/** From call to call, a card that lies as before keeps its object, by which Svelte knows to leave it alone. */
export function steadier(): (lies: Lies) => Lies {
  let last: Lies = new Map();
  const kept = (lie: Lie, old = lie): Lie =>
    (Object.keys(lie) as (keyof Lie)[]).every((key) => lie[key] === old[key]) ? old : lie;
  return (lies) => (last = new Map(Array.from(lies, ([id, lie]) => [id, kept(lie, last.get(id))])));
}
