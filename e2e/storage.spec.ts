import { chromium } from '@playwright/test';
import { madeUpHistory } from '../bench/support/history.ts';
import {
  CALM,
  downloaded,
  figures,
  fillDatabase,
  formatSample,
  importBackup,
  notice,
  openNearlyWon,
  tableAsRead,
  turnStock,
  winLastMove,
} from './shell-support.ts';
import {
  chooseFromMenu,
  clickPile,
  expect,
  openSavedGame,
  ruleFile,
  savedGame,
  storedMoves,
  storedRecords,
  test,
  useSettings,
} from './support.ts';

test.beforeEach(({ page }) => useSettings(page, CALM));

test('killing the browser after move 17 loses nothing, not even an open stake', async ({
  launchOptions,
}, info) => {
  const launch = () => chromium.launchPersistentContext(info.outputPath('profile'), launchOptions);
  const before = await launch();
  const page = await before.newPage();
  await useSettings(page, CALM);
  await openNearlyWon(page);
  await winLastMove(page);
  await openSavedGame(page, savedGame({ game: 'vingt-et-un', deal: 7, moves: ['stake:5'] }));
  await page.goto('./#/play/klondike/7');
  await turnStock(page, 17);
  const table = await tableAsRead(page);

  const session = await before.browser()!.newBrowserCDPSession();
  const { processInfo } = await session.send('SystemInfo.getProcessInfo');
  const closed = before.waitForEvent('close');
  process.kill(processInfo.find(({ type }) => type === 'browser')!.id, 'SIGKILL');
  await closed;

  const after = await launch();
  const again = await after.newPage();
  await useSettings(again, CALM);
  await again.goto('./');
  await again.getByRole('button', { name: /17 moves.*Continue/ }).click();
  await expect.poll(() => tableAsRead(again)).toBe(table);
  await again.goto('./#/play/vingt-et-un');
  await expect(again.locator('[data-reading="stake"]')).toHaveText('Stake 5');
  expect(await figures(again)).toMatchObject({ played: '1', won: '1' });
  await after.close();
});

test('two tabs that play on in one game both keep theirs', async ({ page, context }) => {
  await page.goto('./#/play/klondike/7');
  await turnStock(page);
  const second = await context.newPage();
  await second.goto('./#/play/klondike/7');
  await turnStock(second, 3);
  await page.bringToFront();
  await clickPile(page, 'stock');
  await expect(notice(page)).toContainText('another tab');
  await expect
    .poll(async () => (await storedRecords(page)).map(({ cursor }) => cursor).sort())
    .toEqual([2, 4]);

  for (const [tab, moves] of [
    [page, 2],
    [second, 4],
  ] as const) {
    const table = await tableAsRead(tab);
    await tab.reload();
    await expect.poll(() => tableAsRead(tab)).toBe(table);
    expect(await storedMoves(tab)).toHaveLength(moves);
  }
});

test('a backup imported twice on another device gives the same totals', async ({ page, otherDevice }) => {
  await expect(await importBackup(page, formatSample('backup-1.jsonl'))).toHaveText('4 games imported.');
  await openNearlyWon(page);
  await winLastMove(page);
  const totals = await figures(page);
  expect(totals).toMatchObject({ played: '2', won: '1' });
  const backup = await downloaded(page, () =>
    page.getByRole('button', { name: 'Export everything' }).click(),
  );

  await expect(await importBackup(otherDevice, backup)).toHaveText(
    '5 games imported. One patience of your own imported.',
  );
  await expect(await importBackup(otherDevice, backup)).toHaveText('0 games imported. 5 were here already.');
  expect(await figures(otherDevice)).toEqual(totals);
  await expect(otherDevice.locator('html')).toHaveAttribute('data-felt', 'wine');
  await expect(otherDevice.getByRole('img', { name: /Wins over time/ }).locator('canvas')).toBeVisible();
});

test('a database of version 1 opens, and damage to one game leaves the others', async ({ page }) => {
  const stores = JSON.parse(formatSample('database-1.json'));
  stores.records[1].moves = 'damaged';
  stores.summaries[3].title = 7;
  await fillDatabase(page, 1, stores);

  expect(await figures(page)).toMatchObject({ played: '1', bestScore: '9' });
  await page.goto('./#/play/freecell');
  await expect(notice(page)).toContainText('damaged');
  await expect(page.locator('[data-pile="cell1"]')).toBeAttached();
  await page.goto('./#/play/klondike:draw-three');
  await expect.poll(() => storedMoves(page)).toHaveLength(18);
});

test('a database of version 2 opens', async ({ page }) => {
  await fillDatabase(page, 2, JSON.parse(formatSample('database-2.json')));
  expect(await figures(page)).toMatchObject({ played: '1', bestScore: '9' });
  await page.goto('./#/play/vingt-et-un');
  await expect.poll(() => storedMoves(page)).toHaveLength(13);
});

test('the statistics follow new and changed games, and outlive damage to their digest', async ({ page }) => {
  await openNearlyWon(page);
  await importBackup(page, madeUpHistory(60, { golf: ruleFile('golf') }));
  await expect(page.locator('[data-figure="played"]')).toHaveText('60');

  // This game is in the digest's text as one in progress.
  await page.goto('./#/play/own-sample');
  await winLastMove(page);
  const after = await figures(page);
  expect(after.played).toBe('61');

  for (const damage of ['[{"id":', '[null]', 7]) {
    await page.goto('./licences.txt');
    await page.evaluate(async (text) => {
      const request = indexedDB.open('spieltisch');
      await new Promise((resolve) => (request.onsuccess = resolve));
      const writing = request.result.transaction('digest', 'readwrite');
      writing.objectStore('digest').put(text, 0);
      await new Promise((resolve) => (writing.oncomplete = resolve));
    }, damage);
    expect(await figures(page)).toEqual(after);
  }
});

test('with storage denied, play goes on, the player is told, and a file keeps the game', async ({ page }) => {
  await page.addInitScript(() => {
    const get = () => {
      throw new DOMException('Denied', 'SecurityError');
    };
    for (const name of ['indexedDB', 'localStorage']) Object.defineProperty(window, name, { get });
  });
  await openNearlyWon(page);
  await winLastMove(page);
  await expect(notice(page)).toContainText('Storage is full or switched off');
  const saved = await downloaded(page, () => chooseFromMenu(page, 'Save to a file'));
  expect(JSON.parse(saved).result.outcome).toBe('won');
  expect(await figures(page)).toMatchObject({ won: '1' });
});

test('when full storage has room again, the moves in between are saved too', async ({ page }) => {
  await page.goto('./#/play/klondike/7');
  await turnStock(page);
  const realPut = await page.evaluateHandle(() => {
    const { put } = IDBObjectStore.prototype;
    IDBObjectStore.prototype.put = () => {
      throw new DOMException('Full', 'QuotaExceededError');
    };
    return put;
  });
  await clickPile(page, 'stock');
  await expect(notice(page)).toContainText('Storage is full');
  await page.evaluate((put) => void (IDBObjectStore.prototype.put = put), realPut);
  await clickPile(page, 'stock');
  await expect.poll(async () => (await storedRecords(page)).map(({ cursor }) => cursor)).toEqual([3]);
});

test('the first move asks for persistent storage', async ({ page }) => {
  await page.addInitScript(() => {
    navigator.storage.persist = async () => Boolean((document.body.dataset.persist = 'asked'));
  });
  await page.goto('./#/play/klondike/7');
  await turnStock(page);
  await expect(page.locator('body')).toHaveAttribute('data-persist', 'asked');
});

test('50 reloads straight after a move lose none', async ({ page }) => {
  await page.goto('./#/play/klondike/7');
  for (let move = 0; move < 50; move++) {
    await page.locator('[data-pile="stock"]').waitFor();
    // In the same task as the click, before anything that is not written at once could be.
    await page.evaluate(() => addEventListener('click', () => location.reload(), { once: true }));
    await Promise.all([page.waitForEvent('load'), clickPile(page, 'stock')]);
  }
  await expect.poll(() => storedRecords(page)).toMatchObject([{ cursor: 50 }]);
});

test('a reload keeps the time since the last move', async ({ page }) => {
  await page.clock.install({ time: 0 });
  await page.goto('./#/play/klondike/7');
  await page.locator('[data-pile="stock"]').waitFor();
  await page.clock.pauseAt(60_000);
  await turnStock(page);
  await page.clock.fastForward(31_000);
  await page.reload();
  await page.clock.resume();
  await expect(page.locator('[data-reading="time"]')).toHaveText('0:31');
});

test('a connection that is closed under the page is opened again', async ({ page }) => {
  await page.addInitScript(() => {
    const { transaction } = IDBDatabase.prototype;
    window.connections = new Set();
    IDBDatabase.prototype.transaction = function (...values) {
      window.connections.add(this);
      return transaction.apply(this, values);
    };
  });
  await page.goto('./#/play/klondike/7');
  await turnStock(page);
  await page.evaluate(() => window.connections.forEach((connection) => connection.close()));
  await turnStock(page, 2);
  await expect(notice(page)).toBeHidden();
});

test.describe('in Safari, west of Greenwich', () => {
  test.use({
    userAgent: 'Mozilla/5.0 (iPhone) AppleWebKit/605.1.15 (KHTML, like Gecko) Version/18.0 Safari/604.1',
    timezoneId: 'America/Los_Angeles',
  });

  test('the home screen warns of seven days and leads to a backup, which has the local date', async ({
    page,
  }) => {
    await page.clock.setFixedTime(new Date('2027-01-01T03:00Z'));
    await page.goto('./');
    await expect(page.getByText('seven days')).toBeVisible();
    await page.getByRole('link', { name: 'Make a backup' }).click();
    const download = page.waitForEvent('download');
    await page.getByRole('button', { name: 'Export everything' }).click();
    expect((await download).suggestedFilename()).toBe('spieltisch-backup-2026-12-31.jsonl');
  });
});
