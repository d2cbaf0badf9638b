import { readFileSync } from 'node:fs';
import {
  CALM,
  figures,
  notice,
  openNearlyWon,
  tableAsRead,
  turnStock,
  winLastMove,
} from './shell-support.ts';
import {
  button,
  chooseFromMenu,
  ending,
  expect,
  LANDSCAPE,
  openSavedGame,
  PHONE,
  ruleFile,
  savedGame,
  storedMoves,
  storedRecord,
  test,
  useSettings,
} from './support.ts';

test.beforeEach(({ page }) => useSettings(page, CALM));

test('a reload comes back to the same position, with what can be redone', async ({ page }) => {
  await page.goto('./#/play/klondike:draw-three/7');
  await turnStock(page, 2);
  const afterTwo = await tableAsRead(page);
  await button(page, 'Undo').click();
  await expect.poll(() => storedMoves(page)).toEqual(['stock']);
  const afterOne = await tableAsRead(page);
  expect(afterOne).not.toBe(afterTwo);

  await page.reload();
  await expect.poll(() => tableAsRead(page)).toBe(afterOne);
  await page.keyboard.press('Control+y');
  await expect.poll(() => tableAsRead(page)).toBe(afterTwo);
});

test('every restart, before and after a reload, gives the same cards', async ({ page }) => {
  await page.goto('./#/play/klondike');
  await page.locator('[data-pile="stock"]').waitFor();
  const dealt = await tableAsRead(page);
  for (let round = 0; round < 3; round++) {
    await turnStock(page);
    await page.reload();
    await chooseFromMenu(page, 'Restart');
    await expect.poll(() => storedMoves(page)).toEqual([]);
    await expect.poll(() => tableAsRead(page)).toBe(dealt);
  }
});

test('a new deal can be taken back, and then is no lost game', async ({ page }) => {
  await page.goto('./#/play/klondike/7');
  await turnStock(page, 2);
  await chooseFromMenu(page, 'Deal by number');
  await page.getByLabel('Deal number').fill('0');
  await page.keyboard.press('Enter');
  await expect(page.getByRole('alert')).toContainText('from 1 to 4,294,967,295');
  await page.getByLabel('Deal number').fill(' 11,982 ');
  await page.keyboard.press('Enter');
  await expect(page).toHaveURL(/klondike\/11982$/);

  await notice(page).getByRole('button', { name: 'Take back' }).click();
  await expect(page).toHaveURL(/klondike\/7$/);
  await expect.poll(() => storedMoves(page)).toEqual(['stock', 'stock']);
  expect((await storedRecord(page))?.abandoned).toBeUndefined();

  await chooseFromMenu(page, 'New deal');
  await expect(page).not.toHaveURL(/klondike\/7$/);
  expect(await figures(page)).toMatchObject({ played: '1', won: '0' });
});

test('win, undo, win and reload is one win, without help', async ({ page }) => {
  await openNearlyWon(page);
  await winLastMove(page);
  await button(page, 'Undo').click();
  await winLastMove(page);
  await expect.poll(() => storedMoves(page)).toHaveLength(1);
  await page.reload();
  await expect(ending(page, 'won')).toBeVisible();
  expect(await figures(page)).toMatchObject({ played: '1', won: '1', streak: '1' });
  await page.getByRole('radio', { name: 'With help' }).check();
  await expect(page.locator('[data-figure="played"]')).toHaveText('0');
});

test('a win in practice does not undo giving up', async ({ page }) => {
  await openNearlyWon(page);
  await chooseFromMenu(page, 'Give up');
  await button(page, 'Give up').click();
  await expect(ending(page, 'lost')).toBeVisible();
  await button(page, 'Undo').click();
  await winLastMove(page);
  await expect(ending(page)).toContainText('This was practice');
  expect(await figures(page)).toMatchObject({ played: '1', won: '0' });
});

test('a finished game can be stepped through from the statistics, and stays finished', async ({ page }) => {
  await page.goto('./#/play/klondike/7');
  await turnStock(page, 2);
  await chooseFromMenu(page, 'Give up');
  await button(page, 'Give up').click();
  await figures(page);
  await page.getByRole('button', { name: /Deal 7 · 2 moves/ }).click();
  await button(page, 'Review').click();
  await button(page, 'One move on').click();
  await page.getByRole('slider').press('ArrowRight');
  await expect(page.getByRole('slider')).toHaveAttribute('aria-valuetext', 'Move 2 of 2');
  await page.reload();
  await expect(ending(page, 'lost')).toBeVisible();
});

test('the clock stops in a hidden tab and runs again with a move', async ({ page }) => {
  const setHidden = (hidden: boolean) =>
    page.evaluate((value) => {
      Object.defineProperty(document, 'hidden', { value, configurable: true });
      document.dispatchEvent(new Event('visibilitychange'));
    }, hidden);
  const minutesPlayed = async () => Math.floor((await storedRecord(page))!.playedMs / 600_000) * 10;

  await page.clock.install();
  await page.goto('./#/play/klondike/7');
  await turnStock(page);
  await page.clock.fastForward('10:00');
  await setHidden(true);
  await page.clock.fastForward('30:00');
  await setHidden(false);
  await turnStock(page);
  expect(await minutesPlayed()).toBe(10);
  await page.clock.fastForward('10:00');
  await turnStock(page);
  expect(await minutesPlayed()).toBe(20);
  await expect(page.locator('[data-reading="time"]')).toHaveText(/^2\d:\d\d$/);
});

test('a game keeps the rules that it was dealt under, and the next deal has today’s', async ({ page }) => {
  const rules = ruleFile('klondike').replace('[foundation x4]', '[cell]\n[foundation x4]');
  await openSavedGame(page, savedGame({ game: 'klondike', rules, deal: 7, moves: ['tableau1-cell'] }));
  await page.reload();
  await expect(page.locator('[data-pile="cell"]')).toBeAttached();
  await chooseFromMenu(page, 'New deal');
  await expect(page.locator('[data-pile="cell"]')).toHaveCount(0);
  await turnStock(page);
  expect((await storedRecord(page))?.rules).toBe(ruleFile('klondike'));
});

test('undo is far from New and the menu, controls are large enough, and the page never scrolls', async ({
  page,
}) => {
  await page.goto('./#/play/cameronne/7');
  for (const viewport of [
    PHONE,
    LANDSCAPE,
    { width: 800, height: 280 },
    { width: 320, height: 640 },
    { width: 1280, height: 800 },
  ]) {
    await page.setViewportSize(viewport);
    const undo = (await button(page, 'Undo').boundingBox())!;
    const menu = (await button(page, 'Menu').boundingBox())!;
    const dealer = (await button(page, 'New').boundingBox())!;
    for (const { x, y } of [menu, dealer]) expect(Math.hypot(undo.x - x, undo.y - y)).toBeGreaterThan(200);
    await expect(button(page, 'Undo')).toHaveText('Undo', { useInnerText: true });
    for (const control of await page.getByRole('region', { name: 'Controls' }).getByRole('button').all()) {
      const { width, height } = (await control.boundingBox())!;
      expect(Math.min(width, height)).toBeGreaterThanOrEqual(44);
      await expect(control).toBeInViewport({ ratio: 0.99 });
    }
    const size = await page.evaluate(() => ({
      width: document.body.scrollWidth,
      height: document.body.scrollHeight,
    }));
    expect(size).toEqual(viewport);
  }
});

test('settings apply at once, in other tabs too, and outlast a reload', async ({ page, context }) => {
  const other = await context.newPage();
  await other.goto('./#/about');
  await expect(other.getByText(JSON.parse(readFileSync('package.json', 'utf8')).version)).toBeVisible();
  await page.goto('./');
  await button(page, 'Settings').click();
  await page.getByRole('switch', { name: 'Winnable deals' }).check();
  await page.getByRole('radio', { name: 'Dark' }).check();
  await page.getByRole('radio', { name: 'Deutsch' }).check();
  await expect(other.getByRole('heading', { name: 'Über Spieltisch' })).toBeVisible();
  await page.reload();
  await expect(button(page, 'Einstellungen')).toBeVisible();
  await expect(page.locator('html')).toHaveAttribute('data-theme', 'dark');
  await expect(page.locator('html')).toHaveAttribute('lang', 'de');
  await page.goto('./#/play/freecell/1');
  await button(page, 'Menü').click();
  await button(page, 'Lösbare Spiele').click();
  await expect(page.getByRole('radio', { name: /^Lösbar/ })).toBeChecked();
});
