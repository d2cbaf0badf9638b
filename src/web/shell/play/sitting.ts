// Decides which game an address stands for, and puts it on the table.
import type { Diagnostic } from '../../../core/message.ts';
import { ok, type Result } from '../../../core/result.ts';
import { playTexts } from '../../../i18n/play.ts';
import type { GameRecord } from '../../../records/record.ts';
import { records } from '../../storage/device.ts';
import { gameToResume, presentIdOf } from '../../storage/records.ts';
import { notify } from '../notices.svelte.ts';
import type { Route } from '../router.svelte.ts';
import { translator } from '../words.ts';
import { autosave } from './autosave.ts';
import { parseDeal } from './deal-number.ts';
import { chooseDeal } from './deals.ts';
import type { GameDefinition } from './definition.ts';
import { defineGame, replay } from './games.ts';
import { RunningGame } from './running-game.svelte.ts';

const t = translator(playTexts);

/** `#/play/GAME/DEAL` resumes that deal if it is in progress; `#/play/GAME` resumes any. Otherwise they deal. */
export async function sitDown(
  { parts, recordId }: Route,
  onSeeking?: (definition: GameDefinition) => void,
): Promise<Result<RunningGame, Diagnostic[]>> {
  const [named = '', dealText] = parts;
  const deal = dealText === undefined ? ok(undefined) : parseDeal(dealText);
  if (!deal.ok) return deal;

  const game = await presentIdOf(named);
  const [defined, stored] = await Promise.all([defineGame(game), findStored(game, deal.value, recordId)]);
  const resumed = stored?.ok ? await resume(stored.value, defined.ok ? defined.value : undefined) : stored;
  if (resumed?.ok) return resumed;
  if (!defined.ok) return defined;
  if (resumed) notify(t('damagedAutosave'), { lasting: true });

  const start = { deal: deal.value ?? (await chooseDeal(defined.value, onSeeking)) };
  return ok(new RunningGame(defined.value, start, autosave()));
}

async function resume(
  record: GameRecord,
  current?: GameDefinition,
): Promise<Result<RunningGame, Diagnostic[]>> {
  const [replayed, stages] = await Promise.all([replay(record, current), records.stagesOf(record.id)]);
  if (!replayed.ok) return replayed;
  const running = new RunningGame(current ?? replayed.value.definition, replayed.value, autosave());
  for (const stage of stages) if (stage.id !== record.id) running.recorder.takeIn(stage);
  return ok(running);
}

async function findStored(
  game: string,
  deal: number | undefined,
  recordId: string | undefined,
): ReturnType<typeof records.load> {
  const shownBefore = recordId === undefined ? undefined : await records.load(recordId);
  if (shownBefore) return shownBefore;
  const match = await gameToResume(game, deal);
  return match && records.load(match.id);
}
