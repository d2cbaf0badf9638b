// From the icon to a card, the dialog behind New, and the daily deals.
import type { Page } from '@playwright/test';
import { CALM, exportBackup, importBackup, notice, turnStock } from './shell-support.ts';
import {
  button,
  chooseFromMenu,
  clickPile,
  ending,
  expect,
  openFile,
  PHONE,
  storedMoves,
  test,
  useSettings,
} from './support.ts';

const ONE_CARD = 'name= One card\nsuits= hearts\nranks= ace\n[foundation]\n[reserve]\ncards= 1\n';
const tile = (page: Page, name: string) =>
  page.getByRole('navigation', { name: 'Games', exact: true }).getByRole('link', { name });

async function chooseNew(page: Page, choice: string, variant?: string) {
  await button(page, 'New').click();
  if (variant) await page.getByRole('radio', { name: variant }).check();
  await button(page, choice).click();
}

test.use({ viewport: PHONE });
test.beforeEach(({ page }) => useSettings(page, CALM));

test('a newcomer sees six games without scrolling, on any screen', async ({ page }) => {
  await page.goto('./');
  for (const [width, height] of [
    [320, 568],
    [390, 780],
    [844, 390],
    [1280, 800],
  ]) {
    await page.setViewportSize({ width, height });
    for (const name of ['Solitaire', 'Spider', 'FreeCell', 'Picture Gallery', 'Vingt et Un', 'Cameronne']) {
      await expect(tile(page, name)).toBeInViewport({ ratio: 0.99 });
    }
  }
  await tile(page, 'Solitaire').click();
  await expect(page.locator('[data-pile="tableau7"]')).toBeVisible();
});

test('the first Spider has one suit, and New remembers the variant and the choice', async ({ page }) => {
  await page.clock.setFixedTime(new Date(2027, 2, 28, 12));
  await page.goto('./');
  await tile(page, 'Spider').click();
  await expect(page).toHaveURL(/spider:one-suit\/\d+$/);
  await chooseNew(page, 'Today’s deal', 'Two suits');
  await expect(page).toHaveURL(/spider:two-suits\/20270328$/);
  await turnStock(page);
  await page.reload();
  await button(page, 'New').click();
  await expect(button(page, 'Today’s deal')).toBeFocused();
  await page.keyboard.press('Enter');
  await turnStock(page);
  expect(await storedMoves(page)).toHaveLength(2);
  await chooseNew(page, 'This deal again');
  await expect.poll(() => storedMoves(page)).toEqual([]);
  await chooseNew(page, 'New deal', 'Standard');
  await expect(page).toHaveURL(/spider\/\d+$/);
});

test('home leads with Continue, favourites and recent games', async ({ page }) => {
  await page.goto('./#/games/yukon');
  await page.getByRole('dialog').locator('[aria-pressed]').first().click();
  await page.goto('./#/play/golf/3');
  await turnStock(page);
  await page.goto('./');
  await expect(page.getByRole('button', { name: /Golf.*Continue/ })).toBeVisible();
  await expect(page.getByRole('navigation', { name: 'Your games' }).getByRole('link')).toHaveText([
    'Yukon',
    'Golf',
  ]);
});

test('Back closes a dialog, and otherwise leaves the game at once', async ({ page }) => {
  await page.goto('./');
  await tile(page, 'Solitaire').click();
  for (let time = 0; time < 2; time++) {
    await chooseFromMenu(page, 'New deal');
    await chooseFromMenu(page, 'Settings');
    await page.getByRole('dialog', { name: 'Settings' }).waitFor();
    const address = page.url();
    await page.goBack();
    await expect(page.getByRole('dialog')).toBeHidden();
    await expect(page).toHaveURL(address);
    await page.reload();
  }
  await chooseFromMenu(page, 'Help');
  await page.getByRole('heading', { name: 'Help' }).waitFor();
  await page.goBack();
  await page.locator('[data-pile="stock"]').waitFor();
  await page.goBack();
  await expect(tile(page, 'Solitaire')).toBeVisible();
});

test('the bar shows moves, or nothing', async ({ page }) => {
  await page.goto('./#/play/klondike/7');
  await turnStock(page, 2);
  await chooseFromMenu(page, 'Settings');
  await page.getByRole('radio', { name: 'Moves too' }).check();
  await expect(page.locator('[data-reading="moves"]')).toHaveText('2');
  await page.getByRole('radio', { name: 'Nothing' }).check();
  await expect(page.locator('[data-reading]')).toHaveCount(0);
});

test('the search for a deal has a title and a way out, and its notice stays behind', async ({ page }) => {
  await useSettings(page, { deals: 'hard' });
  await openFile(page, 'one.patience', ONE_CARD);
  await expect(notice(page)).toContainText('Looking for a winnable deal');
  await expect(page.getByRole('heading', { name: 'One card' })).toBeVisible();
  await page.goto('./#/play/cameronne/7');
  await expect(page.getByText('Deal 7')).toBeVisible();
  await expect(notice(page)).toHaveCount(0, { timeout: 1 });
});

test('days that are won make a streak, a line to share and a calendar, which a backup carries', async ({
  page,
  otherDevice,
}) => {
  await openFile(page, 'one.patience', ONE_CARD);
  await page.locator('[data-pile="reserve"]').waitFor();
  for (const day of [27, 28]) {
    await page.clock.setFixedTime(new Date(2027, 2, day, 12));
    await chooseNew(page, 'Today’s deal');
    await expect(page).toHaveURL(new RegExp(`/202703${day}$`));
    await clickPile(page, 'reserve');
    await expect(ending(page, 'won')).toContainText(day === 27 ? 'Your first win' : '2 days in a row');
  }
  await button(page, 'Share').click();
  await expect(page.getByRole('dialog').locator('blockquote')).toHaveText(
    'One card, deal of 28 March 2027: won in 0:00 and one move · without help · 2 days in a row',
  );

  await page.goto('./#/daily');
  await page.locator('[data-day="20270320"]').click();
  await button(page, 'Solitaire').click();
  await expect(page).toHaveURL(/klondike\/\d?20270320$/);
  await turnStock(page);

  await otherDevice.clock.setFixedTime(new Date(2027, 2, 29, 12));
  await expect(await importBackup(otherDevice, await exportBackup(page))).toContainText('imported');
  await otherDevice.goto('./');
  await otherDevice.getByRole('link', { name: /2 days in a row/ }).click();
  await expect(otherDevice.locator('[data-day]:has([data-mark])')).toHaveText([
    /20 March.*tried, played later/s,
    /27 March.*won without help/s,
    /28 March.*won without help/s,
  ]);
  await expect(otherDevice.locator('[data-day="20270330"]')).toBeDisabled();
});
