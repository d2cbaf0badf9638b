import type { PatienceGame } from '../../patience/game.ts';
import type { Box } from '../../patience/layout/block.ts';
import { layOut } from '../../patience/layout/layout.ts';
import { spreadPile, type SpreadPile } from '../../patience/layout/spread.ts';
import type { PatienceState } from '../../patience/state.ts';
import type { PileView } from '../../patience/view/pile-view.ts';
import { TableView } from '../../patience/view/table-view.ts';
import type { RunningGame } from '../shell/play/running-game.svelte.ts';
import { settings } from '../shell/settings.svelte.ts';

export type RunningPatience = RunningGame<PatienceState>;

export function gameOf(running: RunningPatience): PatienceGame {
  return running.game as PatienceGame;
}

/** The running game's position, laid out at the table's size. It follows both. */
export class Scene {
  readonly running: RunningPatience;
  readonly game: PatienceGame;
  width = $state(0);
  height = $state(0);
  #lastView: TableView | undefined;

  constructor(running: RunningPatience) {
    this.running = running;
    this.game = gameOf(running);
  }

  readonly view = $derived.by(() => (this.#lastView = this.viewOf(this.running.state)));
  readonly legal = $derived.by(() => (this.running.reviewing ? [] : this.view.moves));
  readonly layout = $derived.by(() => {
    const wishes = { leftHanded: settings.leftHand, faces: settings.faceStyle };
    return layOut(this.game.rules, { width: this.width, height: this.height }, wishes);
  });

  /** A pile that has not changed keeps its object, by which Svelte knows to leave it alone. */
  readonly spread = $derived.by(() => {
    const { layout } = this;
    const known = new WeakMap<PileView, SpreadPile>();
    return (pile: PileView): SpreadPile => {
      const spread = known.get(pile) ?? spreadPile(pile, layout);
      known.set(pile, spread);
      return spread;
    };
  });

  readonly piles = $derived(this.view.piles.map(this.spread));
  /** The piles that are on the table. */
  readonly present = $derived(this.view.piles.filter(({ present }) => present).map(({ index }) => index));

  viewOf(state: PatienceState): TableView {
    return new TableView(this.game, state, this.#lastView);
  }

  /** A pile's top card, or its slot. */
  topOf(pile: number): Box {
    return this.piles[pile].cards.at(-1) ?? this.piles[pile].base;
  }
}
