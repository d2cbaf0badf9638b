// Backups of long histories, and the largest saved game. It needs a build.
import { mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import type { Page } from '@playwright/test';
import { LIMITS } from '../src/core/limits.ts';
import { newRecord } from '../src/records/record.ts';
import { printRecord } from '../src/records/saved-game.ts';
import { heading, report, type BenchOptions } from './report.ts';
import { withBuilt } from './support/browser.ts';
import { measure } from './support/command.ts';
import { madeUpHistory } from './support/history.ts';

const MIB = 2 ** 20;

/** As many cards and piles as the limits allow, and a move of one letter that never runs out. */
const WIDEST = `decks= 8\n[s: stock]\nredeals= unlimited\n[waste]\n[tableau x${LIMITS.piles - 2}]\ncards= 1\n`;

function largestSavedGame(): { text: string; moves: number } {
  const record = newRecord({ game: 'own-widest', title: {}, rules: WIDEST, deal: 1 }, 'largest', 0);
  const moves = Math.floor((LIMITS.savedGameBytes - printRecord(record).length - 10) / '"s",'.length);
  return { text: printRecord({ ...record, moves: Array<string>(moves).fill('s'), cursor: moves }), moves };
}

async function choose(page: Page, button: string, path: string): Promise<void> {
  const chooser = page.waitForEvent('filechooser');
  await page.getByRole('button', { name: button }).click();
  await (await chooser).setFiles(path);
}

async function importAndExport(page: Page, path: string): Promise<number[]> {
  page.setDefaultTimeout(600_000);
  await page.goto('./#/help');
  await page.getByRole('button', { name: 'Import a backup' }).waitFor();
  const begun = performance.now();
  await choose(page, 'Import a backup', path);
  await page.getByText(/games imported/).waitFor();
  const imported = performance.now();
  const download = page.waitForEvent('download');
  await page.getByRole('button', { name: 'Export everything' }).click();
  await (await download).path();
  return [imported - begun, performance.now() - imported];
}

/** The largest that the page's heap is seen to be, garbage included, while it opens the file and makes a move. */
async function heapToOpen(page: Page, path: string): Promise<number> {
  const session = await page.context().newCDPSession(page);
  await page.goto('./');
  let largest = 0;
  const look = async (): Promise<void> => {
    const { totalSize } = await session.send('Runtime.getHeapUsage');
    largest = Math.max(largest, totalSize);
  };
  const timer = setInterval(() => look().catch(() => undefined), 20);
  await choose(page, 'Open a file', path);
  await page.locator('[data-pile="s"]').press('Enter', { timeout: 600_000 });
  await look();
  clearInterval(timer);
  return largest;
}

function reportMemory(measured: string, bytes: number): void {
  report(measured, `${(bytes / MIB).toFixed(0)} MiB`, { text: 'at most 256 MiB', met: bytes <= 256 * MIB });
}

export async function run({ quick }: BenchOptions): Promise<void> {
  const folder = mkdtempSync(join(tmpdir(), 'spieltisch-'));
  const path = join(folder, 'file.json');
  const rules = { klondike: readFileSync('games/klondike.patience', 'utf8') };
  const [few, many] = quick ? [200, 2000] : [2000, 20_000];
  await withBuilt('dist/web', async (app) => {
    heading(`Backups of ${few} and ${many} games, in Chromium`);
    const times: number[][] = [];
    for (const games of [few, many]) {
      writeFileSync(path, madeUpHistory(games, rules));
      times.push(await app.inNewProfile((page) => importAndExport(page, path)));
    }
    for (const [index, name] of ['import', 'export'].entries()) {
      const [short, long] = times.map((pair) => pair[index]);
      const figure = `${short.toFixed(0)}, ${long.toFixed(0)} ms: ${(long / short).toFixed(1)} times`;
      report(name, figure, { text: 'at most 12 times', met: long <= 12 * short });
    }

    const { text, moves } = largestSavedGame();
    heading(`The largest saved game: ${LIMITS.piles} piles and ${moves} moves`);
    writeFileSync(path, text);
    reportMemory('`spieltisch show`, peak of the process', measure(['show', path]).peakBytes);
    reportMemory('the app, largest heap seen', await app.inNewProfile((page) => heapToOpen(page, path)));
  }).finally(() => rmSync(folder, { recursive: true }));
}
