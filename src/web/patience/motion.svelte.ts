// State changes at once; this only remembers what the picture needs to catch up gracefully.
import { isBuried, type SpreadPile } from '../../patience/layout/spread.ts';
import type { CardChange } from '../../patience/view/changes.ts';
import { keeperOf } from '../../patience/view/parting.ts';
import type { CardView } from '../../patience/view/pile-view.ts';
import type { TableView } from '../../patience/view/table-view.ts';
import { afterPaint } from '../cards/after-paint.ts';
import type { Scene } from './scene.svelte.ts';

export interface Flight {
  readonly kind: 'deal' | 'move' | 'turn';
  readonly delayMs: number;
  /** Later flights pass over earlier ones. */
  readonly order: number;
  readonly turns: boolean;
  /** For a card that was not in view: the pile that it comes from, or none for the edge of the table. */
  readonly from?: { readonly pile: number | undefined };
}

/** By card id. */
export type Flights = Readonly<Partial<Record<number, Flight>>>;

/** The table as it was before a deal, and the first card of that deal. */
export interface Lag {
  readonly piles: readonly SpreadPile[];
  readonly flights: Flights;
  readonly first: CardChange;
}

const OPENING_DEAL_MS = 850;
const STAGGER_MS = { each: 40, all: 360 };
/** Long enough for the slowest flight to land and for a card that leaves to fade. */
const SETTLING_MS = 900;

export class Motion {
  flights = $state.raw<Flights>({});
  /** The position as it would be if the cards that have just left were still there: they fade out from it. */
  parting = $state.raw<TableView>();

  /** Dealt cards start one after another, so the first frame shows only the first. The answer to a tap comes sooner. */
  lag = $state.raw<Lag>();

  readonly #scene: Scene;
  #order = 0;
  #timer: ReturnType<typeof setTimeout> | undefined;

  constructor(scene: Scene) {
    this.#scene = scene;
  }

  /** The piles as they are to be drawn. */
  get piles(): readonly SpreadPile[] {
    return this.lag?.piles ?? this.#scene.piles;
  }

  /** Deals the opening in rounds. */
  deal(): void {
    const { running, game } = this.#scene;
    const { stock } = game.rules;
    this.rest();
    this.parting = this.#scene.viewOf(
      running.deal === undefined ? running.state : keeperOf(game).start(running.deal),
    );
    const dealt = this.parting.piles
      .flatMap(({ cards, index }) => (index === stock ? [] : cards.map((card, round) => ({ card, round }))))
      .sort((a, b) => a.round - b.round);
    const stagger = OPENING_DEAL_MS / dealt.length;
    const flight = { kind: 'deal', turns: false, from: { pile: stock } } as const;
    this.#launch(dealt.map(({ card }, index) => ({ ...flight, card, delayMs: index * stagger })));
  }

  /** `move` is given if the changes come from that one move. */
  follow(changes: readonly CardChange[], before: TableView, move: string | undefined): void {
    const scene = this.#scene;
    if (changes.some(({ to }) => to === before.out)) {
      const kept = move === undefined ? undefined : keeperOf(scene.game).play(before.state, move);
      this.parting = kept?.ok ? scene.viewOf(kept.value) : before;
    }
    const moved = changes.filter(({ from, to }) => from !== to);
    // A packet travels as one, and dealt cards one after another.
    const isDealt = moved.length > 1 && moved.some(({ turned }) => turned);
    const stagger = isDealt ? Math.min(STAGGER_MS.each, STAGGER_MS.all / moved.length) : 0;
    this.lag = isDealt
      ? { piles: before.piles.map(scene.spread), flights: this.flights, first: moved[0] }
      : undefined;
    if (isDealt) afterPaint(() => (this.lag = undefined));
    this.#launch(
      changes.map((change) => ({
        card: change.card,
        kind: change.from === change.to ? 'turn' : 'move',
        delayMs: stagger * Math.max(0, moved.indexOf(change)),
        turns: change.turned,
        from: this.#wasBuried(change, before) ? { pile: before.piles[change.from].place } : undefined,
      })),
    );
  }

  /** Keeps cards that were let go on top until they have landed. */
  drop(cards: readonly CardView[]): void {
    this.#launch(cards.map((card) => ({ card, kind: 'move', delayMs: 0, turns: false })));
  }

  rest(): void {
    clearTimeout(this.#timer);
    this.flights = {};
    this.parting = this.lag = undefined;
    this.#order = 0;
  }

  #wasBuried({ card, from, to }: CardChange, before: TableView): boolean {
    if (from === to || from === before.out || this.#scene.width === 0) return false;
    const pile = before.piles[from];
    const index = pile.cards.findIndex(({ id }) => id === card.id);
    return isBuried(this.#scene.spread(pile), index, (id) => id in this.flights);
  }

  #launch(launches: readonly (Omit<Flight, 'order'> & { card: CardView })[]): void {
    const flights = launches.map(({ card, ...flight }) => [card.id, { ...flight, order: this.#order++ }]);
    this.flights = { ...this.flights, ...Object.fromEntries(flights) };
    clearTimeout(this.#timer);
    this.#timer = setTimeout(
      () => this.rest(),
      Math.max(0, ...launches.map(({ delayMs }) => delayMs)) + SETTLING_MS,
    );
  }
}
