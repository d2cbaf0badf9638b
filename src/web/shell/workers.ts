import { wrap, type Remote } from 'comlink';

interface Thread<Tasks> {
  readonly worker: Worker;
  readonly tasks: Remote<Tasks>;
}

/**
 * The app's one way to think off the page's thread. Each task gets a worker that has nothing else to do, and the last
 * one to finish is kept for the next.
 */
export class Workers<Tasks> {
  readonly #start: () => Worker;
  #idle: Thread<Tasks> | undefined;

  constructor(start: () => Worker) {
    this.#start = start;
  }

  /** Fails if the worker cannot be loaded, or once `signal` aborts. A busy worker hears no message, so that ends it. */
  async run<Answer>(task: (tasks: Remote<Tasks>) => Promise<Answer>, signal?: AbortSignal): Promise<Answer> {
    signal?.throwIfAborted();
    const thread = this.#take();
    try {
      const answer = await new Promise<Answer>((resolve, reject) => {
        signal?.addEventListener('abort', reject);
        thread.worker.onerror = reject;
        task(thread.tasks).then(resolve, reject);
      });
      this.rest();
      this.#idle = thread;
      return answer;
    } catch (error) {
      thread.worker.terminate();
      throw error;
    }
  }

  /** Gives the memory of the idle worker back. */
  rest(): void {
    this.#idle?.worker.terminate();
    this.#idle = undefined;
  }

  #take(): Thread<Tasks> {
    const idle = this.#idle;
    this.#idle = undefined;
    if (idle) return idle;
    const worker = this.#start();
    return { worker, tasks: wrap<Tasks>(worker) };
  }
}
