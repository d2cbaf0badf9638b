import { existsSync } from 'node:fs';
import { basename } from 'node:path';
import type { Game } from '../core/game.ts';
import { LIMITS } from '../core/limits.ts';
import type { Diagnostic } from '../core/message.ts';
import type { Result } from '../core/result.ts';
import { isBundled, loadGame } from '../games/bundled.ts';
import { canSolve } from '../games/thinking.ts';
import { parsePatience } from '../patience/game.ts';
import { looksLikeJson } from '../records/saved-game.ts';
import { accept, BadInput, fileFault } from './bad-input.ts';
import { readText, type SizeLimit } from './read-file.ts';

export const RULE_FILE_LIMIT: SizeLimit = { of: 'A rule file', bytes: LIMITS.ruleFileBytes };

/** All that it takes to make a game, in a form that can be sent to a worker. */
export interface GameSource {
  /** A bundled id or a file's name without its folders, with the variant. */
  readonly name: string;
  readonly file?: { readonly path: string; readonly text: string; readonly variant: string | undefined };
}

/** GAME is a bundled id or the path of a file, and either may end in `:variant`. */
export function readGameSource(argument: string, limit = RULE_FILE_LIMIT): GameSource {
  const [, stem = argument, variant] = existsSync(argument) ? [] : (/^(.+):([^:/\\]+)$/.exec(argument) ?? []);
  const isFile = !isBundled(argument) && (existsSync(stem) || /[./\\]/.test(stem));
  if (!isFile) return { name: argument.toLowerCase() };
  return { name: basename(argument), file: { path: stem, text: readText(stem, limit), variant } };
}

export function makeGame({ name, file }: GameSource): Result<Game, Diagnostic[]> {
  return file === undefined ? loadGame(name) : parsePatience(file.text, file.variant);
}

export function acceptGame(source: GameSource): Game {
  if (source.file && looksLikeJson(source.file.text))
    throw fileFault(source.file.path, 'This is JSON, not a rule file. A position goes after --position.');
  return accept(makeGame(source), source.file?.path ?? 'spieltisch');
}

export function acceptSolvableGame(source: GameSource): Game {
  const game = acceptGame(source);
  if (canSolve(game)) return game;
  throw new BadInput(`${source.name} has an opponent. Only patiences and solo Cameronne can be solved.`);
}
