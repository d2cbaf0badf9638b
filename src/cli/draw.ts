import { drawCameronne } from '../cameronne/draw.ts';
import type { CameronneState } from '../cameronne/state.ts';
import type { Game } from '../core/game.ts';
import { isPatience } from '../games/thinking.ts';
import type { PatienceState } from '../patience/state.ts';
import { drawVingtEtUn } from '../vingt-et-un/draw.ts';
import type { VingtEtUnState } from '../vingt-et-un/state.ts';
import { drawPatience } from './draw-patience.ts';

const LINE_WIDTH = 100;

export function drawTable(game: Game, state: unknown): string[] {
  return pictureOf(game, state).split('\n');
}

function pictureOf(game: Game, state: unknown): string {
  if (isPatience(game)) return drawPatience(game, state as PatienceState);
  return game.kind === 'cameronne'
    ? drawCameronne(state as CameronneState)
    : drawVingtEtUn(state as VingtEtUnState);
}

/** Moves in lines that `show --moves` reads back. */
export function drawMoves(moves: readonly string[]): string[] {
  const lines = moves.join(' ').matchAll(new RegExp(`(.{1,${LINE_WIDTH}})(?: |$)`, 'g'));
  return Array.from(lines, ([, line]) => `  ${line}`);
}
