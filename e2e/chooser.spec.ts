import { downloaded } from './shell-support.ts';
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
  await sheet.getByLabel('Variant').selectOption('Draw three');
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

  await page.getByRole('button', { name: 'Fans', exact: true }).click();
  await expect(tile(page, /^La Belle Lucie/).first()).toBeVisible();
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
  await page.getByRole('button', { name: 'Yukon', exact: true }).click();
  await page.getByRole('button', { name: 'Filters' }).click();
  await expectAccessible(page);
  await page.locator('[href="#/games/scorpion"]').press('Enter');
  await expect(page.getByRole('dialog')).toContainText('Wasp');
  await expectAccessible(page);
});

test('by keyboard: a whole family, a variant under its own name, a game like it, and back', async ({
  page,
}) => {
  await page.goto('./#/games');
  const yukon = page.getByRole('region', { name: 'Yukon' });
  await yukon.getByRole('button', { name: /^All \d+/ }).press('Enter');
  await expect(yukon.getByRole('heading')).toBeFocused();
  const wasp = page.locator('main [href="#/games/scorpion:wasp"]');
  await expect(wasp).toHaveText(/^\s*Wasp\s*Variant of Scorpion/);
  await wasp.press('Enter');
  await page
    .getByRole('dialog', { name: 'Wasp' })
    .getByRole('navigation')
    .getByRole('link')
    .first()
    .press('Enter');
  await expect(page.getByRole('dialog')).not.toHaveAccessibleName('Wasp');
  await page.keyboard.press('Escape');
  await expect(page).toHaveURL(/#\/games$/);
  await expect(wasp).toBeFocused();

  await expect(wasp.locator('canvas.painted')).toBeVisible();
  const paintedShare = await wasp.locator('canvas').evaluate((picture: HTMLCanvasElement) => {
    const brush = new OffscreenCanvas(picture.width, picture.height).getContext('2d')!;
    brush.drawImage(picture, 0, 0);
    const { data } = brush.getImageData(0, 0, picture.width, picture.height);
    return data.filter((byte, at) => at % 4 === 3 && byte > 0).length / (data.length / 4);
  });
  expect(paintedShare).toBeGreaterThan(0.2);
});

test('filters narrow the list and the search, and go when they are put away', async ({ page }) => {
  await page.goto('./#/games');
  await page.getByRole('button', { name: 'Filters' }).click();
  await page.getByLabel('Length').selectOption('Long');
  await page.getByRole('searchbox').fill('Black Hole');
  await expect(page.getByText('No game here matches that.')).toBeVisible();
  await page.getByLabel('Length').selectOption('Short');
  await expect(page.getByRole('listitem').first()).toHaveText(/Black Hole.*Short/s);
  await page.getByRole('searchbox').clear();
  await expect(page.getByRole('heading', { level: 2 }).first()).not.toHaveText('For a start');
  await page.getByRole('button', { name: 'Filters' }).click();
  await expect(page.getByRole('heading', { level: 2 }).first()).toHaveText('For a start');
});

test('the atlas is searched, sorted both ways and saved, and leads to a game', async ({ page }) => {
  await useSettings(page, { motion: 'reduced' });
  await page.goto('./#/atlas');
  const rows = page.locator('tbody tr');
  await expect
    .poll(
      async () => {
        await rows.last().scrollIntoViewIfNeeded();
        return rows.count();
      },
      { intervals: [100] },
    )
    .toBeGreaterThan(100);
  await page.getByRole('searchbox').fill('golf');
  await expect(page.getByRole('main').getByRole('status')).toHaveText(/^\s*\d{1,2} /);
  const shares = async () =>
    (await page.locator('tbody td:nth-child(2) b').allTextContents()).map((text) => parseInt(text));
  const column = page.getByRole('columnheader', { name: 'Can be won' });
  for (const [direction, sign] of [
    ['descending', -1],
    ['ascending', 1],
  ] as const) {
    await column.getByRole('button').press('Enter');
    await expect(column).toHaveAttribute('aria-sort', direction);
    const shown = await shares();
    expect(new Set(shown).size).toBeGreaterThan(2);
    expect(shown).toEqual(shown.toSorted((one, other) => sign * (one - other)));
  }
  await expectAccessible(page);

  const csv = await downloaded(page, () => page.getByRole('button', { name: 'Save as CSV' }).click());
  expect(csv).toMatch(/^game,name,family,solver_deals,/);
  expect(csv).toMatch(/^klondike:draw-three,Klondike · Draw three,klondike,\d+,\d+,/m);
  await page.locator('[href="#/atlas/golf"]').click();
  await page.getByRole('button', { name: 'Play', exact: true }).click();
  await expect(page).toHaveURL(/#\/play\/golf/);
});
