import * as v from 'valibot';
import { LEVELS } from '../../cameronne/levels.ts';
import type { Side } from '../../cameronne/state.ts';
import { cameronneTableTexts } from '../../i18n/cameronne-table.ts';
import { translator } from '../shell/words.ts';
import { Preference } from '../storage/preference.svelte.ts';

const t = translator(cameronneTableTexts);

export const OPPONENTS = ['nobody', 'computer', 'person'] as const;

export type Opponent = (typeof OPPONENTS)[number];

/** The strength for the next duel. One that has begun keeps its own. */
export const preferredLevel = new Preference('cameronneLevel', v.picklist(LEVELS), 'medium');

/** The game whose preview is open. It is help, so no other game begins with it. */
export const previewedGame = new Preference('cameronnePreviewedGame', v.string(), '');

export function gameIdFor(opponent: Opponent, starter: Side): string {
  if (opponent === 'nobody') return 'cameronne';
  if (opponent === 'person') return 'cameronne:two-players';
  return starter === 'player' ? 'cameronne:duel' : 'cameronne:computer-starts';
}

export function opponentIn(gameId: string): Opponent {
  return OPPONENTS.find((opponent) => gameIdFor(opponent, 'player') === gameId) ?? 'computer';
}

export function sidesAgainst(opponent: Opponent): Side[] {
  return opponent === 'nobody' ? ['player'] : ['player', 'computer'];
}

/** What stands over a side's points. */
export function sideName(side: Side, opponent: Opponent): string {
  if (opponent === 'nobody') return t('score');
  if (opponent === 'person') return t(side === 'player' ? 'first' : 'second');
  return t(side === 'player' ? 'you' : 'computer');
}
