// What the menu, the panel at the end, a game's own buttons and the home screen have in common.
import { playTexts } from '../../../i18n/play.ts';
import { chooseFile } from '../files.ts';
import { notify } from '../notices.svelte.ts';
import { translator } from '../words.ts';
import type { RunningGame } from './running-game.svelte.ts';

const t = translator(playTexts);

/** Deals, and offers the way back if that left a game unfinished. */
export async function dealAnew(running: RunningGame, deal?: number): Promise<void> {
  const leavesGame = isUnderWay(running);
  await running.newDeal(deal);
  if (leavesGame) offerTakeBack(running, t('dealt'));
}

export function restart(running: RunningGame): void {
  const leavesGame = isUnderWay(running);
  running.restart();
  if (leavesGame) offerTakeBack(running, t('restarted'));
}

export async function chooseAndOpenFile(): Promise<void> {
  const file = await chooseFile();
  if (file) await (await import('./opening.ts')).openFile(file);
}

function isUnderWay(running: RunningGame): boolean {
  return running.playthrough.canUndo && !running.result;
}

function offerTakeBack(running: RunningGame, text: string): void {
  notify(text, { action: { label: t('takeBack'), run: () => running.takeBack() } });
}
