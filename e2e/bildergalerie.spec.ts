import { readFileSync } from 'node:fs';
import type { Page } from '@playwright/test';
import { playAll } from '../src/core/game.ts';
import { finishingMoves } from '../src/patience/finish.ts';
import {
  ending,
  expect,
  openSavedGame,
  PHONE,
  savedGame,
  storedMoves,
  storedRecords,
  test,
  useSettings,
} from './support.ts';
import {
  bundled,
  byFinger,
  byKeys,
  byMouse,
  drawnCards,
  pile,
  pileLabels,
  playLine,
  type Player,
} from './table-support.ts';

const DEAL = 1;
const game = bundled('bildergalerie');
const start = game.start(DEAL);
/** A winning line that the solver found. It is kept as data, so that tuning the solver does not change these tests. */
const line = readFileSync('test-data/bildergalerie-deal-1.txt', 'utf8').trim().split(/\s+/);
const after = (count: number) => playAll(game, start, line.slice(0, count));
const finishable = line.findIndex((_, count) => finishingMoves(game, after(count)));

test.beforeEach(({ page }) => useSettings(page, { motion: 'reduced', sound: false }));

/** Plays from the deal up to a move, with a reload half way. */
async function playWithReload(page: Page, player: Player, end: number) {
  const half = Math.floor(end / 2);
  await page.goto(`#/play/bildergalerie/${DEAL}`);
  await expect(pile(page, 'stock')).toBeVisible();
  await playLine(page, player, game, start, line.slice(0, half));
  await expect.poll(() => storedMoves(page)).toEqual(line.slice(0, half));
  const labels = await pileLabels(page);
  await page.reload();
  await expect.poll(() => pileLabels(page)).toEqual(labels);
  await playLine(page, player, game, after(half), line.slice(half, end));
}

test('is won with the mouse, and the last picture brings one win and nothing else', async ({ page }) => {
  await playWithReload(page, byMouse, line.length);
  await expect(ending(page, 'won')).toContainText('2400');
  await expect(ending(page)).toHaveCount(1);
  await expect(page.getByRole('dialog')).toHaveCount(0);
  await expect(page.getByRole('complementary')).toHaveCount(0);
  await expect(page.getByLabel(/: (jack|queen|king) of .*in its place/)).toHaveCount(24);
  await expect
    .poll(async () => (await storedRecords(page)).map(({ result }) => result?.outcome))
    .toEqual(['won']);
});

test.describe('on a phone', () => {
  test.use({ viewport: PHONE, hasTouch: true });

  test('is won by taps, and Finish is one step of undo', async ({ page }) => {
    await playWithReload(page, byFinger, finishable);
    expect((await drawnCards(page))[0].width).toBeGreaterThanOrEqual(45);
    await page.getByRole('button', { name: 'Finish' }).tap();
    await expect(ending(page, 'won')).toContainText('2400');
    await page.getByRole('button', { name: 'Undo' }).tap();
    await expect.poll(() => storedMoves(page)).toEqual(line.slice(0, finishable));
  });
});

test('is finished by keys and names alone, with every move announced', async ({ page }) => {
  const from = line.lastIndexOf('stock') - 5;
  await openSavedGame(
    page,
    savedGame({ game: 'bildergalerie', rules: game.text, deal: DEAL, moves: line.slice(0, from) }),
  );
  await playLine(page, byKeys, game, after(from), line.slice(from));
  await expect(ending(page, 'won')).toBeFocused();
  await expect(page.getByRole('log')).toContainText(/(jack|queen|king) of \w+ to Gallery \d+/);
});

test('the tutorial plays its example on the table, and leaves the game alone', async ({ page }) => {
  const next = page.getByRole('button', { name: 'Next', exact: true });
  await page.goto(`#/play/bildergalerie/${DEAL}`);
  await pile(page, 'stock').click();
  const labels = await pileLabels(page);
  await page.getByRole('button', { name: 'Tutorial' }).click();
  await expect(page.getByLabel(/crossed out/)).toHaveCount(19);
  await expect(page.locator('.cross')).toHaveCount(19);
  await expect(pile(page, 'gallery23')).toHaveAccessibleName('Gallery 23, row 3: empty, takes a four');
  await next.click();
  await next.click();
  await pile(page, 'gallery1').click();
  await expect(page.getByRole('complementary')).toContainText('follow the arrow');
  for (const source of [12, 16, 18, 9, 15, 3, 17]) await pile(page, `gallery${source}`).click();
  await expect(page.getByText('Five places are free now')).toBeVisible();
  await expect(page.getByLabel(/^Gallery .*empty/)).toHaveCount(5);
  await next.click();
  await expect(pile(page, 'reserve1')).toHaveAccessibleName(/four of spades/);
  await page.getByRole('button', { name: 'Leave the tutorial' }).click();
  await expect.poll(() => pileLabels(page)).toEqual(labels);
});
