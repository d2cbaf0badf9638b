import { RESIGN } from '../core/game.ts';
import type { Refusal } from '../core/message.ts';
import { fail, ok, type Result } from '../core/result.ts';
import { gameTexts, notAMove } from '../i18n/game.ts';
import { vingtEtUnTexts } from '../i18n/vingt-et-un.ts';
import { objectionTo, parseMove } from './moves.ts';
import { applyMove, giveUp } from './round.ts';
import { outcomeOf, type VingtEtUnState } from './state.ts';

export function play(state: VingtEtUnState, text: string): Result<VingtEtUnState, Refusal> {
  if (outcomeOf(state) !== 'playing') return fail(gameTexts.message('over'));
  if (text === RESIGN) return ok(giveUp(state));
  const move = parseMove(text);
  if (!move) return fail(notAMove(text));
  const objection = objectionTo(state, move);
  return objection
    ? fail(vingtEtUnTexts.message(objection.key, objection.values))
    : ok(applyMove(state, move));
}
