import { deflateSync } from 'node:zlib';
import type { Page } from '@playwright/test';
import {
  CALM,
  downloaded,
  figures,
  formatSample,
  openNearlyWon,
  tableAsRead,
  turnStock,
  winLastMove,
} from './shell-support.ts';
import {
  chooseFromMenu,
  ending,
  expect,
  openFile,
  ruleFile,
  storedMoves,
  storedRecord,
  storedRecords,
  test,
  useSettings,
} from './support.ts';

test.beforeEach(({ page }) => useSettings(page, CALM));

async function sharedLink(page: Page, content: 'The deal' | 'My game') {
  await chooseFromMenu(page, 'Share');
  await page.getByRole('radio', { name: content }).check();
  const field = page.getByRole('textbox', { name: 'Link' });
  if (content === 'My game') await expect(field).toHaveValue(/#\/link\//);
  const link = await field.inputValue();
  await page.keyboard.press('Escape');
  return link;
}

test('a saved file opens on another device, and its link too', async ({ page, otherDevice }) => {
  await useSettings(otherDevice, CALM);
  await page.goto('./#/play/klondike/7');
  await turnStock(page, 3);
  const table = await tableAsRead(page);
  expect(await sharedLink(page, 'The deal')).toMatch(/#\/play\/klondike\/7$/);

  await openFile(
    otherDevice,
    'game.json',
    await downloaded(page, () => chooseFromMenu(page, 'Save to a file')),
  );
  await expect.poll(() => tableAsRead(otherDevice)).toBe(table);

  // The link is to the same game as the file, and however often it is opened, that is one game.
  const link = await sharedLink(page, 'My game');
  await turnStock(otherDevice, 2);
  const goneOn = await tableAsRead(otherDevice);
  for (let time = 0; time < 3; time++) {
    await otherDevice.goto('./');
    await otherDevice.goto(link);
    await expect.poll(() => tableAsRead(otherDevice)).toBe(goneOn);
  }
  expect((await storedRecords(otherDevice)).map(({ cursor }) => cursor)).toEqual([5]);
});

test('later links of one game are that game', async ({ page, otherDevice }) => {
  await page.goto('./#/play/klondike/7');
  for (const moves of [2, 4, 6]) {
    await turnStock(page, 2);
    await otherDevice.goto(await sharedLink(page, 'My game'));
    await expect.poll(() => storedMoves(otherDevice)).toHaveLength(moves);
  }
  expect(await storedRecords(otherDevice)).toHaveLength(1);
  await chooseFromMenu(otherDevice, 'New deal');
  await expect(otherDevice).not.toHaveURL(/klondike\/7$/);
  await otherDevice.goto('./#/statistics');
  await expect(otherDevice.getByText('No game has ended yet')).toBeVisible();
});

test('a link carries a player’s own rules, and their title stays text', async ({ page, otherDevice }) => {
  await useSettings(otherDevice, CALM);
  const rules = `\uFEFFname= <b>Mine</b> & {{yours}}\r\n[stock]\r\n[waste]\r\n[foundation x4]\r\n[tableau x3]\r\ncards= 2\r\n`;
  await openFile(page, 'mine.patience', rules);
  await page.locator('[data-pile="tableau3"]').waitFor();
  const dealt = await tableAsRead(page);
  await turnStock(page);

  await otherDevice.goto(await sharedLink(page, 'The deal'));
  await expect(otherDevice.getByRole('heading', { level: 1 })).toHaveText('<b>Mine</b> & {{yours}}');
  await expect.poll(() => tableAsRead(otherDevice)).toBe(dealt);

  await chooseFromMenu(otherDevice, 'New deal');
  await expect.poll(() => tableAsRead(otherDevice)).not.toBe(dealt);
  const next = await tableAsRead(otherDevice);
  await otherDevice.reload();
  await expect.poll(() => tableAsRead(otherDevice)).toBe(next);
});

test('somebody else’s win can be looked at, but is not counted', async ({ page, otherDevice }) => {
  await openNearlyWon(page);
  await winLastMove(page);
  const link = await sharedLink(page, 'My game');
  await otherDevice.goto(link);
  await expect(ending(otherDevice, 'won')).toBeVisible();
  await otherDevice.goto('./#/statistics');
  await expect(otherDevice.getByText('No game has ended yet')).toBeVisible();

  await page.goto(link);
  await expect(page).toHaveURL(/#\/play\//);
  expect(await figures(page)).toMatchObject({ played: '1', won: '1' });
});

test('bad files and links get a message and leave the running game alone', async ({ page }) => {
  await page.goto('./#/play/klondike/7');
  await turnStock(page, 2);
  const [table, records] = [await tableAsRead(page), await storedRecords(page)];
  const saved = formatSample('saved-game-1-patience.json');
  const file = (content: string | Buffer) => () => openFile(page, 'file', content);
  const address = (hash: string) => () => page.goto(`./#/${hash}`);

  for (const [open, message] of [
    [file(saved.slice(0, 300)), 'cut off'],
    [file(saved.replace('"stock"', '"waste-stock"')), 'move 1'],
    [file(saved.replace('"format":1', '"format":3')), 'newer version'],
    [file(formatSample('saved-game-1-position.json').replace('"AS"', '"KS"')), /king of spades|KS/],
    [file(formatSample('backup-1.jsonl')), 'This is a backup'],
    [file(Buffer.from('name= Größe\n[stock]\n', 'latin1')), 'UTF-8'],
    [file(Buffer.alloc(4 * 2 ** 20 + 1, '{')), '4 MiB'],
    [file(ruleFile('klondike').replace('[waste]', '[waste]\ntaek= top')), /Line \d+:.*taek/s],
    [address(`link/${formatSample('link-1.txt').slice(0, 200)}`), 'link is cut off'],
    [address(`link/${deflateSync(Buffer.alloc(2 ** 23)).toString('base64url')}`), '256 KiB'],
    [address('play/klondike/0'), 'whole number'],
    [address('play/klondike:draw-nine/7'), 'draw-nine'],
    [address('play/own-1234abcd/7'), 'made with Share'],
    [address('play/no-such-game'), 'no game called'],
  ] as const) {
    await open();
    await expect(page.getByRole('dialog').getByRole('alert')).toContainText(message);
    await page.keyboard.press('Escape');
    await expect(page).toHaveURL(/klondike\/7$/);
  }
  expect(await tableAsRead(page)).toBe(table);
  expect(await storedRecords(page)).toEqual(records);
});

test('opening other deals and links leaves a game in progress to be continued', async ({ page }) => {
  await page.goto('./#/play/klondike/7');
  await turnStock(page, 2);
  await page.goto('./#/play/klondike/8');
  await expect(page.getByText('Deal 8')).toBeVisible();
  await page.goto(`./#/link/${formatSample('link-1.txt').trim()}`);
  await expect.poll(async () => (await storedRecord(page))?.help).toEqual({ undo: 2, shared: 1 });

  await page.goto('./');
  await page.getByText('One more game in progress').click();
  await page.getByRole('button', { name: 'Abandon Klondike' }).click();
  await expect(page.getByText('One more game in progress')).toBeHidden();
  await page.getByRole('button', { name: 'Take back' }).click();
  await page.getByText('One more game in progress').waitFor();
  await page.reload();
  await page.getByText('One more game in progress').click();
  await page.getByRole('button', { name: /Deal 7 · 2 moves/ }).click();
  await expect.poll(() => storedMoves(page)).toEqual(['stock', 'stock']);
});
