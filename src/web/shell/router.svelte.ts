export interface Route {
  /** The first part of the address: `play` in `#/play/klondike/7`, and empty for the home screen. */
  readonly page: string;
  readonly parts: readonly string[];
  /** The stored game that this entry of the history showed, which a reload comes back to. */
  readonly recordId: string | undefined;
}

function decode(part: string): string {
  try {
    return decodeURIComponent(part);
  } catch {
    return part;
  }
}

function currentRoute(): Route {
  const [page = '', ...parts] = location.hash.slice(1).split('/').filter(Boolean).map(decode);
  return { page, parts, recordId: history.state?.recordId };
}

/** Addresses live in the hash, so that any static host can serve the app. Plain `<a href="#/…">` links work. */
class Router {
  route = $state.raw(currentRoute());

  constructor() {
    addEventListener('popstate', () => (this.route = currentRoute()));
  }

  go(address: string, recordId?: string, { replace = false } = {}): void {
    history[replace ? 'replaceState' : 'pushState']({ recordId }, '', address);
    this.route = currentRoute();
  }

  /** Makes the address say what is on the screen already. */
  describe(address: string, recordId?: string): void {
    history.replaceState({ recordId }, '', address);
  }
}

export const router = new Router();

export function playAddress(game: string, deal?: number): string {
  const address = `#/play/${encodeURIComponent(game).replace('%3A', ':')}`;
  return deal === undefined ? address : `${address}/${deal}`;
}
