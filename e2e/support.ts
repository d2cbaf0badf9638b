// What all browser tests share. Import `test` from here: it fails on a page error or a request to another origin.
import { readFileSync } from 'node:fs';
import { test as base, expect, type BrowserContext, type Page } from '@playwright/test';
import { newRecord, type GameRecord } from '../src/records/record.ts';

export { expect };

export const PHONE = { width: 390, height: 760 };
export const LANDSCAPE = { width: 844, height: 390 };

function watch(context: BrowserContext, faults: string[]) {
  context.on('weberror', (error) => faults.push(error.error().stack ?? error.error().message));
  context.on('console', (message) => {
    if (message.text().includes('Content Security Policy')) faults.push(message.text());
  });
  context.on('request', (request) => {
    const { protocol, hostname } = new URL(request.url());
    if (protocol.startsWith('http') && hostname !== '127.0.0.1') faults.push(`request to ${request.url()}`);
  });
}

async function useWatched(context: BrowserContext, use: () => Promise<void>) {
  const faults: string[] = [];
  watch(context, faults);
  await use();
  expect(faults).toEqual([]);
}

/** `otherDevice` is a page in a second, empty profile. */
export const test = base.extend<{ otherDevice: Page }>({
  context: ({ context }, use) => useWatched(context, () => use(context)),
  otherDevice: async ({ browser }, use) => {
    const context = await browser.newContext();
    await useWatched(context, async () => use(await context.newPage()));
    await context.close();
  },
});

/** Sets preferences, such as `{ motion: 'reduced', autoplay: false }`, for every page that is loaded from now on. */
export async function useSettings(page: Page, settings: Record<string, unknown>) {
  await page.addInitScript((entries) => {
    for (const [name, value] of entries) localStorage.setItem(`spieltisch.${name}`, JSON.stringify(value));
  }, Object.entries(settings));
}

export function ruleFile(id: string) {
  return readFileSync(`games/${id}.patience`, 'utf8');
}

/** A record with a `deal` or a `position`, and for a patience its `rules`. All its moves are in force. */
export function savedGame(fields: Partial<GameRecord> & { game: string }): GameRecord {
  const record = newRecord(
    { game: fields.game, title: { '': fields.game } },
    crypto.randomUUID(),
    Date.now(),
  );
  return { ...record, cursor: fields.moves?.length ?? 0, ...fields };
}

export function button(page: Page, name: string) {
  return page.getByRole('button', { name, exact: true });
}

const AXE = readFileSync('node_modules/axe-core/axe.min.js', 'utf8');

/** The test goes on after a violation, so that one run lists them all. */
export async function expectAccessible(page: Page, screen?: string) {
  // axe is a large script, so a page gets it once.
  if (await page.evaluate(() => !('axe' in window))) await page.evaluate(AXE);
  const found = await page.evaluate(async () => {
    const { violations } = await window.axe.run({ resultTypes: ['violations'] });
    return violations.flatMap(({ id, nodes }) => nodes.map(({ html }) => `${id}: ${html}`));
  });
  expect.soft(found, screen).toEqual([]);
}

export async function chooseFromMenu(page: Page, item: string) {
  await button(page, 'Menu').click();
  await page.getByRole('dialog').getByText(item, { exact: true }).click();
}

/** Picks a file as a player would: from the menu of the game on the table, or else from the home screen. */
export async function openFile(page: Page, name: string, content: string | Buffer) {
  const playing = page.url().includes('#/play/');
  if (!playing) await page.goto('./');
  const chooser = page.waitForEvent('filechooser');
  if (playing) await chooseFromMenu(page, 'Open a file');
  else await page.getByRole('button', { name: 'Open a file' }).click();
  await (await chooser).setFiles({ name, mimeType: 'text/plain', buffer: Buffer.from(content) });
}

/** Opens a record through the file chooser, and waits until it is on the table. */
export async function openSavedGame(page: Page, record: GameRecord) {
  const shownBefore = await shownRecordId(page);
  await openFile(page, 'game.json', JSON.stringify(record));
  await expect.poll(() => shownRecordId(page)).not.toBe(shownBefore);
  await expect(page.locator(`[data-record="${await shownRecordId(page)}"]`)).toBeVisible();
}

function shownRecordId(page: Page): Promise<string | undefined> {
  return page.evaluate(() => history.state?.recordId);
}

export function storedRecords(page: Page): Promise<GameRecord[]> {
  return page.evaluate(async () => {
    const done = <T>(request: IDBRequest<T>) =>
      new Promise<T>((resolve, reject) => {
        request.onsuccess = () => resolve(request.result);
        request.onerror = () => reject(request.error);
      });
    // Opening it would make an empty one.
    if ((await indexedDB.databases()).length === 0) return [];
    const database = await done(indexedDB.open('spieltisch'));
    const records = await done(database.transaction('records').objectStore('records').getAll());
    database.close();
    return records;
  });
}

/** The autosaved record of the game on the table. A deal is first stored with the player's first move. */
export async function storedRecord(page: Page): Promise<GameRecord | undefined> {
  const id = await shownRecordId(page);
  return (await storedRecords(page)).find((record) => record.id === id);
}

/** The stored moves that are in force. Use it with `expect.poll`. */
export async function storedMoves(page: Page): Promise<string[]> {
  const record = await storedRecord(page);
  return record?.moves.slice(0, record.cursor) ?? [];
}

/** The panel at the end of a game. */
export function ending(page: Page, outcome?: 'won' | 'lost' | 'drawn') {
  return page.locator(outcome ? `[data-outcome="${outcome}"]` : '[data-outcome]');
}

/** A click in the middle of a pile's place, whatever card lies there. */
export async function clickPile(page: Page, pile: string) {
  const place = page.locator(`[data-pile="${pile}"]`);
  await place.waitFor();
  const { x, y, width, height } = (await place.boundingBox())!;
  await page.mouse.click(x + width / 2, y + Math.min(height, width) / 2);
}
