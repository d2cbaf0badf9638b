// A patience of the player's own. Its versions are only ever added to, so copies merge in any order.
import * as v from 'valibot';
import { splitGameId } from '../core/game-id.ts';
import { compareTexts, groupBy } from '../core/lists.ts';
import { seedFromText } from '../core/random.ts';
import { upgradeRuleText } from '../rules/upgrade.ts';
import { Moment, Name } from './record.ts';

const VersionSchema = v.object({
  /** The keystrokes of one stretch of writing share an id, and the last of them stands for all. */
  id: Name,
  /** It may be half-written. */
  text: v.string(),
  savedAt: Moment,
  /** It came with a link or a saved game. */
  received: v.optional(v.literal(true)),
});

const OwnGameSchema = v.object({
  id: Name,
  /** The current one first. */
  versions: v.array(VersionSchema),
  /** What records of format 1 call it: they name a game by a hash of its text. */
  formerIds: v.optional(v.array(Name), []),
  deletedAt: v.optional(Moment, 0),
  restoredAt: v.optional(Moment, 0),
});

export type Version = Readonly<v.InferOutput<typeof VersionSchema>>;

/** A change is a game too, with only what is new in it. */
export type OwnGame = Readonly<v.InferOutput<typeof OwnGameSchema>>;

export function checkOwnGame(data: unknown): OwnGame | undefined {
  const checked = v.safeParse(OwnGameSchema, data);
  return checked.success ? checked.output : undefined;
}

export function changeTo(id: string, news: Partial<OwnGame>): OwnGame {
  return { id, versions: [], formerIds: [], deletedAt: 0, restoredAt: 0, ...news };
}

/** One game for each id. */
export function joinOwnGames(games: readonly OwnGame[]): OwnGame[] {
  return Array.from(
    groupBy(games, ({ id }) => id),
    ([id, copies]) => {
      const versions = copies.flatMap((copy) => copy.versions).sort(currentFirst);
      return {
        id,
        versions: Array.from(groupBy(versions, (version) => version.id).values(), ([last]) => last),
        formerIds: [...new Set(copies.flatMap((copy) => copy.formerIds))].sort(),
        deletedAt: copies.reduce((latest, copy) => Math.max(latest, copy.deletedAt), 0),
        restoredAt: copies.reduce((latest, copy) => Math.max(latest, copy.restoredAt), 0),
      };
    },
  );
}

/** What arrives from outside never displaces what the player wrote. */
function currentFirst(one: Version, other: Version): number {
  return (
    Number(one.received ?? false) - Number(other.received ?? false) ||
    other.savedAt - one.savedAt ||
    compareTexts(one.id + one.text, other.id + other.text)
  );
}

export function isFriends({ versions }: OwnGame): boolean {
  return versions.every(({ received }) => received);
}

export function isDeleted({ versions, deletedAt, restoredAt }: OwnGame): boolean {
  return deletedAt > Math.max(restoredAt, versions.at(0)?.savedAt ?? 0);
}

/** Later than all that has happened to the game, even on a device whose clock was ahead. */
export function nextMoment(game: OwnGame | undefined, now: number): number {
  const known = game ? [game.deletedAt, game.restoredAt, game.versions.at(0)?.savedAt ?? 0] : [];
  return Math.max(now, ...known.map((moment) => moment + 1));
}

/** The id that records and addresses use. */
export function gameIdOf(id: string, variant?: string): string {
  return variant === undefined ? `own-${id}` : `own-${id}:${variant}`;
}

export function hashOfText(text: string): string {
  return seedFromText(text).toString(36);
}

/** Turns the id in a record, which may be a former one, into today's. */
export function gameIdResolver(games: readonly OwnGame[]): (game: string) => string {
  const byId = games.toSorted((one, other) => compareTexts(other.id, one.id));
  const heirs = new Map(byId.flatMap(({ id, formerIds }) => formerIds.map((former) => [former, id])));
  return (game) => {
    const { id, variant } = splitGameId(game);
    const heir = heirs.get(id);
    return heir === undefined ? game : gameIdOf(heir, variant);
  };
}

/** In localStorage and in backups of format 1, an own game is a preference whose name begins like this. */
export const FORMER_PREFIX = 'own-game.';

const FormerSchema = v.object({ text: v.string(), savedAt: Moment });

export function fromPreference(name: string, value: unknown): OwnGame | undefined {
  if (!v.is(FormerSchema, value)) return undefined;
  const { text, savedAt } = value;
  const hash = hashOfText(text);
  const versions = [{ id: `${savedAt}-${hash}`, text: upgradeRuleText(text), savedAt }];
  return checkOwnGame({ id: name.slice(FORMER_PREFIX.length), versions, formerIds: [gameIdOf(hash)] });
}
