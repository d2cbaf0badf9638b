// The player's own patiences, as every screen of this tab sees them.
import { splitGameId } from '../../core/game-id.ts';
import {
  changeTo,
  gameIdOf,
  gameIdResolver,
  hashOfText,
  isDeleted,
  joinOwnGames,
  nextMoment,
  type OwnGame,
} from '../../records/own-game.ts';
import { database, storage } from './device.ts';
import { OwnGameStore } from './own-game-store.ts';
import { randomId } from './random-id.ts';

export const ownGameStore = new OwnGameStore(database, storage);

export function textOf(game: OwnGame): string {
  return game.versions[0].text;
}

class OwnGames {
  /** The last change is not in the database, which is full or denied. */
  unstored = $state(false);
  #known = $state.raw<readonly OwnGame[]>([]);
  /** The one that was changed last comes first. */
  readonly all = $derived(this.#known.filter((game) => !isDeleted(game)));
  readonly deleted = $derived(this.#known.filter(isDeleted));
  readonly presentIdOf = $derived(gameIdResolver(this.#known));
  readonly #otherTabs = new BroadcastChannel('spieltisch-own-games');

  constructor() {
    this.#otherTabs.onmessage = ({ data }: MessageEvent<OwnGame>) => this.#learn([data]);
  }

  async load(): Promise<void> {
    this.#learn(await ownGameStore.list());
  }

  /** It may be a deleted one. */
  find(id: string | undefined): OwnGame | undefined {
    return this.#known.find((game) => game.id === id);
  }

  /** By the id in a record or an address. */
  findByGameId(game: string): OwnGame | undefined {
    const { id } = splitGameId(this.presentIdOf(game));
    return this.#known.find((own) => gameIdOf(own.id) === id);
  }

  /** Keeps a text without touching any other game, and returns its id. */
  add(file: string): string {
    const text = withPlainLineEnds(file);
    const same = this.all.find((game) => textOf(game) === text);
    const id = same?.id ?? randomId(8);
    if (!same) this.write(id, randomId(4), text);
    return id;
  }

  /** Makes a text the game's current one. It takes the place of that version's earlier text. */
  write(id: string, version: string, text: string): void {
    this.#change(changeTo(id, { versions: [{ id: version, text, savedAt: this.#momentFor(id) }] }));
  }

  /** Keeps the rules that came with a link or a saved game, and returns the id of the game that they belong to. */
  receive(game: string, rules: string, playedAt: number): string {
    const text = withPlainLineEnds(rules);
    const hasText = (own: OwnGame): boolean => own.versions.some((version) => version.text === text);
    const known = this.findByGameId(game) ?? this.#known.find(hasText);
    const id = known?.id ?? /^own-([\w-]{1,100})(:|$)/.exec(game)?.[1] ?? hashOfText(text);
    if (!known || !hasText(known)) {
      const version = { id: hashOfText(text), text, savedAt: playedAt, received: true as const };
      this.#change(changeTo(id, { versions: [version] }));
    }
    if (known && isDeleted(known)) this.setDeleted(id, false);
    return id;
  }

  /** A deleted game keeps its texts, and can be brought back. */
  setDeleted(id: string, deleted: boolean): void {
    const { deletedAt = 0, restoredAt = 0 } = this.find(id) ?? {};
    const moment = { [deleted ? 'deletedAt' : 'restoredAt']: this.#momentFor(id) };
    this.#change(changeTo(id, { deletedAt, restoredAt, ...moment }));
  }

  #momentFor(id: string): number {
    return nextMoment(this.find(id), Date.now());
  }

  #change(change: OwnGame): void {
    this.#learn([change]);
    this.#otherTabs.postMessage(change);
    void ownGameStore.save(change).then((stored) => (this.unstored = !stored));
  }

  #learn(games: readonly OwnGame[]): void {
    this.#known = joinOwnGames([...this.#known, ...games])
      .filter(({ versions }) => versions.length > 0)
      .sort((one, other) => other.versions[0].savedAt - one.versions[0].savedAt);
  }
}

/** The editor knows only one kind of line end. */
function withPlainLineEnds(text: string): string {
  return text.replace(/\r\n?/g, '\n');
}

export const ownGames = new OwnGames();
