// For the tests of saving, sharing and statistics, which need some game and do not care which.
import { readFileSync } from 'node:fs';
import type { Page } from '@playwright/test';
import {
  button,
  chooseFromMenu,
  clickPile,
  ending,
  expect,
  openSavedGame,
  savedGame,
  storedMoves,
} from './support.ts';

/** No move happens by itself, and none takes time. */
export const CALM = { motion: 'reduced', autoplay: false, sound: false };

/** A patience of four cards. */
const FOUR_CARDS = `name= Four cards
ranks= ace..two
suits= spades hearts
[foundation x2]
[tableau x4]
cards= 1
`;

export function formatSample(name: string) {
  return readFileSync(`test-data/formats/${name}`, 'utf8');
}

/** Turns cards from the stock, and waits until that is stored. */
export async function turnStock(page: Page, times = 1) {
  await page.locator('[data-pile="stock"]').waitFor();
  const before = (await storedMoves(page)).length;
  for (let turn = 0; turn < times; turn++) await clickPile(page, 'stock');
  await expect.poll(async () => (await storedMoves(page)).length).toBe(before + times);
}

/** The table as a screen reader is told it. */
export async function tableAsRead(page: Page) {
  await page.locator('[data-record] main > *').first().waitFor();
  return page.locator('main').ariaSnapshot();
}

/** Opens a game that `winLastMove` wins. */
export function openNearlyWon(page: Page) {
  const position = { piles: { foundation: [['AS', '2S'], ['AH']], tableau: [['2H'], [], [], []] } };
  return openSavedGame(page, savedGame({ game: 'own-sample', rules: FOUR_CARDS, position }));
}

export async function winLastMove(page: Page) {
  await clickPile(page, 'tableau1');
  await expect(ending(page, 'won')).toBeVisible();
}

export async function figures(page: Page) {
  await page.goto('./#/statistics');
  await page.locator('[data-figure]').first().waitFor();
  return page
    .locator('[data-figure]')
    .evaluateAll((all) => Object.fromEntries(all.map((one) => [one.dataset.figure, one.textContent])));
}

export async function importBackup(page: Page, content: string | Buffer) {
  await page.goto('./#/statistics');
  const chooser = page.waitForEvent('filechooser');
  await page.getByRole('button', { name: 'Import a backup' }).click();
  await (
    await chooser
  ).setFiles({ name: 'backup.jsonl', mimeType: 'text/plain', buffer: Buffer.from(content) });
  return page.getByRole('status');
}

export async function downloaded(page: Page, start: () => Promise<void>) {
  const [download] = await Promise.all([page.waitForEvent('download'), start()]);
  return readFileSync(await download.path(), 'utf8');
}

export function notice(page: Page) {
  return page.getByRole('complementary', { name: 'Notice' });
}

/** Writes the database as that version was laid out, before the app has run. */
export async function fillDatabase(page: Page, version: number, stores) {
  await page.goto('./licences.txt');
  await page.evaluate(
    async ([version, contents]) => {
      Object.assign(localStorage, contents.localStorage);
      const request = indexedDB.open('spieltisch', version);
      request.onupgradeneeded = () => {
        const records = request.result.createObjectStore('records', { keyPath: 'id' });
        const summaries = request.result.createObjectStore('summaries', { keyPath: 'id' });
        summaries.createIndex('game', ['game', 'savedAt']);
        summaries.createIndex('standing', 'standing');
        for (const record of contents.records) records.put(record);
        for (const summary of contents.summaries) summaries.put(summary);
        if (version < 2) return;
        const digest = request.result.createObjectStore('digest');
        for (const [key, value] of contents.digest) digest.put(value, key);
      };
      await new Promise((resolve) => (request.onsuccess = resolve));
      request.result.close();
    },
    [version, stores],
  );
}

/** The home screen's games in progress, as it words them. */
export async function gamesInProgress(page: Page) {
  await page.goto('./');
  await page.getByRole('navigation', { name: 'Games', exact: true }).waitFor();
  const more = page.getByText(/more games? in progress/);
  if (await more.isVisible()) {
    await more.click();
    await page
      .getByRole('button', { name: /^Abandon/ })
      .first()
      .waitFor();
  }
  const names = page.getByRole('region', { name: 'Games in progress' }).locator('.name');
  return (await names.allTextContents()).map((text) => text.replace(/\s+/g, ' ').trim());
}

export async function exportBackup(page: Page) {
  await page.goto('./#/statistics');
  return downloaded(page, () => page.getByRole('button', { name: 'Export everything' }).click());
}

export async function giveUp(page: Page) {
  await chooseFromMenu(page, 'Give up');
  await button(page, 'Give up').click();
  await expect(ending(page, 'lost')).toBeVisible();
}

/** Types a rule file over all that is in the workshop's editor. */
export async function replaceRules(page: Page, text: string) {
  await page.getByRole('textbox', { name: 'Rule file' }).click();
  await page.keyboard.press('ControlOrMeta+a');
  await page.keyboard.insertText(text);
}
