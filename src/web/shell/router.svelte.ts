export interface Route {
  /** The first part of the address: `play` in `#/play/klondike/7`, and empty for the home screen. */
  readonly page: string;
  readonly parts: readonly string[];
  /** The stored game that this entry of the history showed, which a reload comes back to. */
  readonly recordId: string | undefined;
  /** Aborts when the player goes elsewhere. */
  readonly left: AbortSignal;
}

/**
 * So that Back closes a dialog, a screen gets a spare entry in the history when its first dialog opens. The two share
 * a `pair`, and count as one entry while no dialog is open.
 */
interface Entry {
  readonly recordId?: string;
  readonly pair?: number;
  readonly spare?: boolean;
}

function decode(part: string): string {
  try {
    return decodeURIComponent(part);
  } catch {
    return part;
  }
}

/** Addresses live in the hash, so that any static host can serve the app. Plain `<a href="#/…">` links work. */
class Router {
  route: Route;
  #leaving = new AbortController();
  /** Where the history stood before it last moved. */
  #shown = { address: '', entry: {} as Entry };
  #dialogs: (() => void)[] = [];

  constructor() {
    this.route = $state.raw(this.#arrive());
    addEventListener('popstate', () => this.#moved());
  }

  go(address: string, recordId?: string, { replace = false } = {}): void {
    if (replace) this.describe(address, recordId);
    else history.pushState({ recordId }, '', address);
    this.route = this.#arrive();
  }

  /** Makes the address say what is on the screen already. */
  describe(address: string, recordId?: string): void {
    this.#write('replaceState', address, { ...history.state, recordId });
  }

  /** Until the returned function is called, the browser's Back calls `close` and stays on the screen. */
  closeOnBack(close: () => void): () => void {
    this.#dialogs.push(close);
    this.#addSpare();
    return () => (this.#dialogs = this.#dialogs.filter((other) => other !== close));
  }

  #addSpare(): void {
    if (history.state?.spare) return;
    const entry = { ...history.state, pair: Math.random() };
    this.#write('replaceState', location.href, entry);
    this.#write('pushState', location.href, { ...entry, spare: true });
  }

  #moved(): void {
    const { address, entry: before } = this.#shown;
    const { pair, spare }: Entry = history.state ?? {};
    if (pair === undefined || pair !== before.pair) {
      this.route = this.#arrive();
      return;
    }
    this.#write('replaceState', address, { ...before, spare });
    if (spare) return;
    const close = this.#dialogs.pop();
    if (!close) return history.back();
    close();
    if (this.#dialogs.length > 0) this.#addSpare();
  }

  #write(method: 'pushState' | 'replaceState', address: string, entry: Entry): void {
    history[method](entry, '', address);
    this.#shown = { address: location.href, entry };
  }

  #arrive(): Route {
    this.#leaving.abort();
    this.#leaving = new AbortController();
    this.#shown = { address: location.href, entry: history.state ?? {} };
    const [page = '', ...parts] = location.hash.slice(1).split('/').filter(Boolean).map(decode);
    return { page, parts, recordId: history.state?.recordId, left: this.#leaving.signal };
  }
}

export const router = new Router();

export function playAddress(game: string, deal?: number): string {
  const address = `#/play/${encodeURIComponent(game).replace('%3A', ':')}`;
  return deal === undefined ? address : `${address}/${deal}`;
}
