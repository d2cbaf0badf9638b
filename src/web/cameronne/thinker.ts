import type { Remote } from 'comlink';
import { Workers } from '../shell/workers.ts';
import type { Searches } from './search.worker.ts';

/** Runs one search at a time in a worker, so that the board never stalls. */
export class Thinker {
  readonly #workers = new Workers<Searches>(
    () => new Worker(new URL('./search.worker.ts', import.meta.url), { type: 'module' }),
  );
  #running = new AbortController();

  /** Takes the place of any search that is running. One that is replaced or cancelled never answers. */
  think<Answer>(search: (searches: Remote<Searches>) => Promise<Answer>): Promise<Answer> {
    this.cancel();
    const { signal } = (this.#running = new AbortController());
    return new Promise((resolve, reject) => {
      this.#workers.run(search, signal).then(resolve, (error: unknown) => signal.aborted || reject(error));
    });
  }

  /** Stops a running search, but keeps an idle worker. */
  cancel(): void {
    this.#running.abort();
  }

  close(): void {
    this.cancel();
    this.#workers.rest();
  }
}
