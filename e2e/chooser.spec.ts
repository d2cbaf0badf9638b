import { expect, expectAccessible, PHONE, test, useSettings } from './support.ts';

test.use({ viewport: PHONE });

const tile = (page, name) => page.getByRole('listitem').getByRole('link', { name });

test('a game is found by a German alias, chosen with its variant and played', async ({ page }) => {
  await page.goto('./');
  await page.getByRole('link', { name: 'All patiences' }).click();
  await expect(page.getByRole('main').getByRole('link').first()).toHaveText('Picture Gallery');

  await page.getByRole('searchbox').fill('kleine harfe');
  await page.getByRole('listitem').first().click();
  const sheet = page.getByRole('dialog', { name: 'Klondike' });
  await expect(sheet).toContainText(/the computer won \d+ of \d+ deals/);
  await sheet.getByRole('button', { name: 'Draw three' }).click();
  await expect(sheet).toContainText(/three cards/);
  await sheet.getByRole('button', { name: 'Play', exact: true }).click();
  await expect(page).toHaveURL(/#\/play\/klondike:draw-three/);

  await page.locator('[data-pile="stock"]').click({ force: true });
  await page.goBack();
  await page.getByRole('button', { name: 'Close' }).click();
  await expect(page.getByRole('searchbox')).toHaveValue('kleine harfe');
  await page.reload();
  await expect(page.getByRole('region', { name: 'Recently played' })).toContainText('Draw three');
});

test('the search forgives, and says when nothing fits', async ({ page }) => {
  await page.goto('./#/games');
  const search = page.getByRole('searchbox');
  await search.pressSequentially('Spdier Solitaire');
  await expect(page.getByRole('listitem').first().locator('b')).toHaveText('Spider');
  await search.fill('17 und 4');
  await expect(page.getByRole('main').getByRole('link')).toHaveText([/Vingt et Un/]);
  await search.fill('mahjong');
  await expect(page.getByText('No game here matches that.')).toBeVisible();
});

test('favourites are kept, and a family narrows the list', async ({ page }) => {
  await page.goto('./#/games/golf');
  await page.getByRole('button', { name: 'Favourite', exact: true }).click();
  await page.keyboard.press('Escape');
  await expect(page).toHaveURL(/#\/games$/);
  await page.reload();
  await expect(page.getByRole('region', { name: 'Favourites' }).getByRole('link')).toHaveCount(1);

  await page.getByRole('button', { name: 'Fans' }).click();
  await expect(tile(page, 'La Belle Lucie')).toBeVisible();
  await expect(tile(page, 'Golf')).toHaveCount(0);
});

test('a game that is hardly ever won says so, and offers a deal that can be', async ({ page }) => {
  await page.goto('./#/games/auld-lang-syne');
  await expect(page.getByRole('dialog')).toContainText('This game is hardly ever won');
  await page.getByRole('link', { name: 'Play a winnable deal' }).click();
  await expect(page).toHaveURL(/#\/play\/auld-lang-syne\/\d+/);
});

test('the player’s own games are listed unless they are half-written, and can be played', async ({
  page,
}) => {
  await useSettings(page, {
    'own-game.a': { text: 'name= <b>Mine</b>\n[foundation x4]\n[tableau x13]\ncards= 4', savedAt: 1 },
    'own-game.b': { text: 'name= Draft\n[tabl', savedAt: 2 },
  });
  await page.goto('./#/games');
  const own = page.getByRole('region', { name: 'Your own' }).getByRole('link');
  await expect(own).toHaveText([/<b>Mine<\/b>/]);
  await own.click();
  await page.getByRole('button', { name: 'Play', exact: true }).click();
  await expect(page.locator('[data-pile="tableau13"]')).toBeVisible();
});

test('the list and a game’s sheet are accessible', async ({ page }) => {
  await useSettings(page, { motion: 'reduced' });
  await page.goto('./#/games');
  await page.getByRole('button', { name: 'Yukon' }).click();
  await expectAccessible(page);
  await tile(page, 'Scorpion').press('Enter');
  await expect(page.getByRole('dialog')).toContainText('Wasp');
  await expectAccessible(page);
});
