// The ways out of the workshop: to the real table, and into a link.
import { unwrap } from '../../core/result.ts';
import type { PatienceGame } from '../../patience/game.ts';
import { abandon } from '../../records/attempts.ts';
import { edited } from '../../records/lineage.ts';
import { gameIdOf } from '../../records/own-game.ts';
import { wasPlayed, type GameRecord } from '../../records/record.ts';
import { parseRules } from '../../rules/parse.ts';
import { showGame } from '../shell/play/show-game.ts';
import { saveOrWarn } from '../shell/play/autosave.ts';
import { chooseDeal } from '../shell/play/deals.ts';
import type { GameDefinition } from '../shell/play/definition.ts';
import { defineGame } from '../shell/play/games.ts';
import { openNew } from '../shell/play/open-game.ts';
import { newEditor } from '../shell/play/recorder.svelte.ts';
import { deviceTag, records } from '../storage/device.ts';
import { gamesInProgress } from '../storage/records.ts';
import { whatTheTableShows, type Workbench } from './workbench.svelte.ts';

/** Resumes a game in progress if it has these rules, and the deal if one was chosen. Otherwise it deals. */
export async function playOnTable(bench: Workbench, game: PatienceGame): Promise<void> {
  const definition = await definitionOf(bench, game);
  const { chosenDeal } = bench;
  const editor = newEditor(deviceTag());
  for (const { id } of (await gamesInProgress()).filter((begun) => begun.game === definition.id)) {
    const stored = await records.load(id);
    if (!stored?.ok || stored.value.uncounted) continue;
    const begun = stored.value;
    if ((chosenDeal ?? begun.deal) === begun.deal && isPlayedLike(begun, game)) return showGame(begun);
    // A deal that was only looked at would otherwise stay on the home screen.
    if (!wasPlayed(begun)) await saveOrWarn(abandon(begun, editor));
  }
  const { record } = openNew(definition, { deal: chosenDeal ?? (await chooseDeal(definition)) });
  // Stored, or the address would resume a game under the rules as they were.
  const dealt = edited(record, {}, editor);
  await saveOrWarn(dealt);
  showGame(dealt);
}

/** The game on the bench, with its moves, under the text as it stands. */
export async function recordToShare(bench: Workbench, game: PatienceGame): Promise<GameRecord> {
  const { record } = openNew(await definitionOf(bench, game), { deal: bench.running?.deal ?? 1 });
  return { ...record, ...bench.running?.playthrough.log };
}

async function definitionOf(
  { manuscript }: Workbench,
  { text, rules }: PatienceGame,
): Promise<GameDefinition> {
  const { bundled } = manuscript;
  const id = bundled
    ? [bundled, rules.variant].filter(Boolean).join(':')
    : gameIdOf(manuscript.keep(), rules.variant);
  return unwrap(await defineGame(id, text));
}

function isPlayedLike(record: GameRecord, { rules }: PatienceGame): boolean {
  const earlier = parseRules(record.rules ?? '', rules.variant);
  return earlier.ok && whatTheTableShows(earlier.value) === whatTheTableShows(rules);
}
