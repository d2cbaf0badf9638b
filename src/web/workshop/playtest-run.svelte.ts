import type { GameDefinition } from '../shell/play/definition.ts';
import { splitGameId } from '../../core/game-id.ts';
import { Workers } from '../shell/workers.ts';
import type { Playtested } from './playtest.ts';
import type { Playtester } from './playtest.worker.ts';
import PlaytestWorker from './playtest.worker.ts?worker';

export const PLAYTEST_DEALS = 200;

/** Spares the battery where deals are slow, and ends a deal that would take for ever. */
const LONGEST_RUN_MS = 90_000;

/** The playtest of one set of rules, as its results come in. */
export class PlaytestRun {
  results = $state.raw<readonly Playtested[]>([]);
  phase = $state<'running' | 'done' | 'failed'>('running');
  readonly #workers = new Workers<Playtester>(() => new PlaytestWorker());
  readonly #stopping = new AbortController();
  readonly #timer = setTimeout(() => this.stop(), LONGEST_RUN_MS);

  constructor({ id, rules = '' }: Pick<GameDefinition, 'id' | 'rules'>) {
    this.#play(rules, splitGameId(id).variant).then(
      () => this.stop(),
      () => this.stop('failed'),
    );
  }

  stop(phase: 'done' | 'failed' = 'done'): void {
    if (this.#stopping.signal.aborted) return;
    clearTimeout(this.#timer);
    this.#stopping.abort();
    this.#workers.rest();
    this.phase = phase;
  }

  async #play(text: string, variant: string | undefined): Promise<void> {
    for (let deal = 1; deal <= PLAYTEST_DEALS; deal++) {
      const result = await this.#workers.run(
        (playtester) => playtester.play(text, variant, deal),
        this.#stopping.signal,
      );
      this.results = [...this.results, result];
    }
  }
}
