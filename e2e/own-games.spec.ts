import type { Page } from '@playwright/test';
import {
  CALM,
  exportBackup,
  figures,
  gamesInProgress,
  giveUp,
  importBackup,
  replaceRules,
  turnStock,
} from './shell-support.ts';
import { button, chooseFromMenu, expect, ruleFile, storedMoves, test, useSettings } from './support.ts';

const rules = (name: string, columns = 3) =>
  `name= ${name}\n[stock]\n[waste]\n[foundation x4]\n[tableau x${columns}]\ncards= 2\n`;
const editor = (page: Page) => page.getByRole('textbox', { name: 'Rule file' });

async function write(page: Page, text: string) {
  await page.goto('./#/workshop/new');
  await replaceRules(page, text);
  await expect(page).toHaveURL(/workshop\/own\//);
}

async function ownGames(page: Page) {
  // By way of home, or the click might reach the bench that is about to be replaced.
  await page.goto('./');
  await page.goto('./#/workshop');
  await button(page, 'Games').click();
  const names = page.getByRole('dialog').locator('a[href*="/own/"] span');
  await names.first().waitFor();
  const all = await names.allTextContents();
  await page.keyboard.press('Escape');
  return all.sort();
}

test.beforeEach(({ page }) => useSettings(page, CALM));

test('clearing the editor, or pasting another game over it, begins a new game', async ({ page }) => {
  await write(page, rules('Harbour'));
  await page.goto('./');
  await page.goto('./#/workshop');
  await editor(page).click();
  await page.keyboard.press('ControlOrMeta+a');
  await page.keyboard.press('Delete');
  await page.keyboard.insertText(rules('Harbour', 4));
  await replaceRules(page, rules('Pier', 5));
  await page.keyboard.press('ControlOrMeta+End');
  for (let letters = rules('Pier', 5).length; letters > 0; letters--) await page.keyboard.press('Backspace');
  await page.reload();
  expect(await ownGames(page)).toEqual(['Harbour', 'Harbour', 'Pier']);
  await expect(editor(page)).toContainText('[tableau x5]');
});

test('an edit keeps statistics, star and the game in progress, and can be taken back', async ({ page }) => {
  await write(page, rules('Harbour'));
  await button(page, 'Play').click();
  await giveUp(page);
  await button(page, 'Next deal').click();
  await turnStock(page);
  await page.goto('./#/games');
  await page
    .getByRole('link', { name: /Harbour/ })
    .first()
    .click();
  await page.getByRole('dialog').locator('[aria-pressed]').first().click();

  await page.goto('./#/workshop');
  await editor(page).click();
  await page.keyboard.press('ControlOrMeta+End');
  await page.keyboard.insertText('\n# calm water');
  await button(page, 'Play').click();
  await expect.poll(() => storedMoves(page)).toEqual(['stock']);
  await giveUp(page);
  expect(await figures(page)).toMatchObject({ played: '2' });
  await expect(page.getByRole('option')).toHaveText(['Harbour']);
  await page.goto('./#/games');
  await page
    .getByRole('link', { name: /Harbour/ })
    .first()
    .click();
  await expect(page.getByRole('dialog').locator('[aria-pressed="true"]').first()).toBeVisible();

  await page.goto('./#/workshop');
  await button(page, 'Versions').click();
  await button(page, 'Bring it back').click();
  await page.reload();
  await expect(editor(page)).toContainText('Harbour');
  await expect(editor(page)).not.toContainText('calm water');
});

test('rules of the same name that are pasted over a game are a version, and Play leaves no litter', async ({
  page,
}) => {
  await write(page, rules('Harbour'));
  await replaceRules(page, 'name= Harbour\n[cell x2]\n[foundation x4]\n[reserve x4]\ncards= 13\n');
  for (const cells of [2, 3]) {
    await replaceRules(page, `name= Harbour\n[cell x${cells}]\n[foundation x4]\n[reserve x4]\ncards= 13\n`);
    await button(page, 'Play').click();
    await page.locator(`[data-record] [data-pile="cell${cells}"]`).waitFor();
    await page.goBack();
  }
  await button(page, 'Versions').click();
  await expect(page.getByRole('dialog')).toContainText('[tableau x3]');
  expect(await gamesInProgress(page)).toHaveLength(1);
});

test('a slip of the keys makes no second game', async ({ page }) => {
  await write(page, rules('Harbour'));
  await page.keyboard.press('ControlOrMeta+a');
  // A moment later, or the editor would undo both changes as one.
  await page.clock.setFixedTime(Date.now() + 5000);
  await page.keyboard.type('x');
  await page.keyboard.press('ControlOrMeta+z');
  await page.keyboard.press('ControlOrMeta+Home');
  await page.keyboard.insertText('[\n');
  await page.keyboard.press('Backspace');
  await page.keyboard.press('Backspace');
  expect(await ownGames(page)).toEqual(['Harbour']);
});

test('a backup brings the newer text, and the older can still be had', async ({ page, otherDevice }) => {
  await write(page, rules('Harbour'));
  const older = await exportBackup(page);
  await expect(await importBackup(otherDevice, older)).toHaveText('One patience of your own imported.');
  await page.goto('./#/workshop');
  await editor(page).waitFor();
  await page.evaluate(() => {
    Storage.prototype.setItem = () => {
      throw new DOMException('Full', 'QuotaExceededError');
    };
  });
  await replaceRules(page, rules('Harbour', 5));
  await expect(await importBackup(otherDevice, await exportBackup(page))).toContainText('One patience');
  await expect(await importBackup(otherDevice, older)).toHaveText('0 games imported.');
  expect(await ownGames(otherDevice)).toEqual(['Harbour']);
  await expect(editor(otherDevice)).toContainText('[tableau x5]');
  await button(otherDevice, 'Versions').click();
  await expect(otherDevice.getByRole('dialog').locator('ins')).toHaveText('[tableau x3]');
});

test('a friend’s game joins my games as theirs, under its new name in every language', async ({
  page,
  otherDevice,
}) => {
  await write(page, ruleFile('klondike').replace('name= Klondike', 'name= Goldrush').replace('x7', 'x7 '));
  await button(page, 'Play').click();
  await chooseFromMenu(page, 'Share');
  const link = await page.getByRole('textbox', { name: 'Link' }).inputValue();
  await useSettings(otherDevice, { language: 'de' });
  await otherDevice.goto(link);
  await expect(otherDevice.getByRole('heading', { level: 1 })).toHaveText('Goldrush');
  await otherDevice.goto('./#/games');
  await expect(otherDevice.getByRole('link', { name: /Goldrush/ }).first()).toContainText('Von Freunden');
});

test('Play takes the winnable deal that was tried on the bench', async ({ page }) => {
  await write(page, 'name= Tiny\nsuits= hearts\nranks= ace..four\n[foundation]\n[reserve x4]\ncards= 1\n');
  await expect(page.getByRole('region', { name: 'Playtest' })).toContainText('200 deals were playtested');
  await button(page, 'Try a winnable deal').click();
  await button(page, 'Play').click();
  await expect(page).toHaveURL(/#\/play\/own-\w+\/2$/);
});
