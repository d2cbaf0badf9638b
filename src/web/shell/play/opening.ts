// Games that come from outside: files, links and the workshop. Each is checked in full before anything changes.
import { LIMITS } from '../../../core/limits.ts';
import type { Diagnostic } from '../../../core/message.ts';
import { fail, ok, type Result } from '../../../core/result.ts';
import { sharingTexts } from '../../../i18n/sharing.ts';
import { samePlay, type GameRecord } from '../../../records/record.ts';
import { looksLikeJson, parseRecord, printRecord, savedGameTooLarge } from '../../../records/saved-game.ts';
import { loadRecord, saveRecord } from '../../storage/records.ts';
import { downloadFile } from '../files.ts';
import { showProblems } from '../notices.svelte.ts';
import { playAddress, router } from '../router.svelte.ts';
import { chooseDeal } from './deals.ts';
import { defineGame, ownGameId, replay } from './games.ts';
import { openNew } from './open-game.ts';
import { newRecordId } from './record-id.ts';

type Admitted = Promise<Result<GameRecord, Diagnostic[]>>;

export function saveToFile(record: GameRecord): void {
  const name = [record.game.replace(':', '-'), record.deal].filter(Boolean).join('-');
  downloadFile(`${name}.spieltisch.json`, [printRecord(record)]);
}

/** Opens a saved game or a rule file, or says why not. */
export async function openFile(file: File): Promise<void> {
  show(await admitFile(file));
}

/** Deals a patience of the player's own on the real table, where it is saved and counted like any other. */
export async function playRules(rules: string, variant?: string, deal?: number): Promise<void> {
  show(await admitRules(rules, variant, deal));
}

/** Stores a record from outside, without ever writing over a game that is here. */
export async function admit(record: GameRecord): Admitted {
  const replayed = await replay(record);
  if (!replayed.ok) return replayed;
  const stored = await loadRecord(record.id);
  const twin = stored?.ok ? stored.value : undefined;
  if (twin && samePlay(twin, record) && twin.rules === record.rules) return ok(twin);

  // A result is counted where it was played, and a game that has been counted is not counted again.
  const { playthrough, definition } = replayed.value;
  const isOver = definition.game.status(playthrough.state).outcome !== 'playing';
  const uncounted = record.uncounted || isOver || Boolean(record.result ?? twin?.result) || undefined;
  const id = stored || uncounted ? newRecordId() : record.id;
  const admitted = { ...record, id, uncounted, abandoned: undefined, savedAt: Date.now() };
  await saveRecord(admitted);
  return ok(admitted);
}

async function admitFile(file: File): Admitted {
  if (file.size > LIMITS.savedGameBytes) return fail([savedGameTooLarge()]);
  const text = await file.text().catch(() => undefined);
  if (text === undefined) return fail([sharingTexts.error('unreadable')]);
  if (!looksLikeJson(text) && !/\.json$/i.test(file.name)) return admitRules(text);
  const record = parseRecord(text);
  return record.ok ? admit(record.value) : record;
}

async function admitRules(rules: string, variant?: string, deal?: number): Admitted {
  const defined = await defineGame(ownGameId(rules, variant), rules);
  if (!defined.ok) return defined;
  return admit(openNew(defined.value, { deal: deal ?? (await chooseDeal(defined.value)) }).record);
}

function show(admitted: Result<GameRecord, Diagnostic[]>): void {
  if (admitted.ok) router.go(playAddress(admitted.value.game, admitted.value.deal), admitted.value.id);
  else showProblems(admitted.error);
}
