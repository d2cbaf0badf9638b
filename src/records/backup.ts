// A backup is JSON Lines: a heading, then an own game or a record a line. So damage to one line costs that line only.
import * as v from 'valibot';
import { LIMITS } from '../core/limits.ts';
import type { Diagnostic } from '../core/message.ts';
import { fail, ok, type Result } from '../core/result.ts';
import { recordTexts } from '../i18n/records.ts';
import { checkOwnGame, FORMER_PREFIX, fromPreference, type OwnGame } from './own-game.ts';
import type { GameRecord } from './record.ts';
import { checkRecord, parseJson } from './saved-game.ts';

const BACKUP_FORMAT = 2;

const Count = v.fallback(v.pipe(v.number(), v.safeInteger(), v.minValue(0)), 0);

const Heading = v.object({
  backup: v.literal('spieltisch'),
  format: v.fallback(v.number(), BACKUP_FORMAT),
  savedAt: v.optional(Count, 0),
  games: v.optional(Count, 0),
  ownGames: v.optional(Count, 0),
  preferences: v.fallback(v.optional(v.record(v.string(), v.unknown())), undefined),
});

const OwnGameLine = v.object({ ownGame: v.looseObject({}) });

export interface Contents {
  readonly savedAt: number;
  readonly games: number;
  readonly ownGames: number;
  /** Settings and whatever else the app keeps by name. */
  readonly preferences: Readonly<Record<string, unknown>>;
}

export interface Backup {
  readonly records: readonly GameRecord[];
  readonly ownGames: readonly OwnGame[];
  /** Undefined if they are damaged. */
  readonly preferences: Contents['preferences'] | undefined;
  readonly savedAt: number;
  /** How many lines could not be read, or are missing from a file that was cut off. */
  readonly damaged: number;
  /** How many records a later release has written. */
  readonly tooNew: number;
}

export function printBackupHeading(contents: Contents): string {
  return `${JSON.stringify({ backup: 'spieltisch', format: BACKUP_FORMAT, ...contents })}\n`;
}

export function printOwnGame(ownGame: OwnGame): string {
  return `${JSON.stringify({ ownGame })}\n`;
}

export function backupTooLarge(): Diagnostic {
  return recordTexts.error('backupTooLarge', { mebibytes: LIMITS.backupBytes / 2 ** 20 });
}

export function parseBackup(text: string): Result<Backup, Diagnostic[]> {
  if (text.length > LIMITS.backupBytes) return fail([backupTooLarge()]);
  const lines = nonBlankLines(text);
  const firstLine = lines.next().value ?? '';
  const parsed = v.safeParse(Heading, parseJson(firstLine));
  const heading = parsed.success ? parsed.output : undefined;
  if (heading && heading.format > BACKUP_FORMAT) {
    return fail([recordTexts.error('tooNew', { format: heading.format })]);
  }
  // A heading that is damaged still names the product, or is followed by a record.
  if (!heading && !firstLine.includes('spieltisch') && !/\n\s*\{"(format|ownGame)"/.test(text)) {
    return fail([recordTexts.error('notABackup')]);
  }

  const { records, ownGames, tooNew, count } = readLines(heading ? lines : headless(firstLine, lines));
  const announced = heading ? heading.games + heading.ownGames : 0;
  const preferences = Object.entries(heading?.preferences ?? {});
  const former = preferences
    .filter(([name]) => name.startsWith(FORMER_PREFIX))
    .map(([name, value]) => fromPreference(name, value));
  const whole = [...ownGames, ...former.filter((game) => game !== undefined)];
  return ok({
    records,
    ownGames: whole,
    preferences:
      heading?.preferences &&
      Object.fromEntries(preferences.filter(([name]) => !name.startsWith(FORMER_PREFIX))),
    savedAt: heading?.savedAt ?? 0,
    damaged: Math.max(announced, count) + former.length - records.length - whole.length - tooNew,
    tooNew,
  });
}

interface Lines {
  records: GameRecord[];
  ownGames: OwnGame[];
  tooNew: number;
  count: number;
}

function readLines(lines: Iterable<string>): Lines {
  const read: Lines = { records: [], ownGames: [], tooNew: 0, count: 0 };
  for (const line of lines) {
    read.count++;
    const json = parseJson(line);
    const ownGame = v.is(OwnGameLine, json) ? checkOwnGame(json.ownGame) : undefined;
    const record = checkRecord(json);
    if (ownGame) read.ownGames.push(ownGame);
    else if (record.ok) read.records.push(record.value);
    else if (record.error[0].code === 'records:tooNew') read.tooNew++;
  }
  return read;
}

/** If the heading was deleted, the first line is a game. */
function* headless(firstLine: string, rest: Iterable<string>): Generator<string> {
  if (/^\{"(format|ownGame)"/.test(firstLine)) yield firstLine;
  yield* rest;
}

function* nonBlankLines(text: string): Generator<string, undefined> {
  for (const [line] of text.matchAll(/\S[^\r\n]*/g)) yield line;
}
