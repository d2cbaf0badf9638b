import type { Page } from '@playwright/test';
import { unwrap } from '../src/core/result.ts';
import { advisePatience } from '../src/solver/fair/advise.ts';
import { solvePatience } from '../src/solver/solve.ts';
import { gradeDeal } from '../src/solver/winnable-deals.ts';
import { HINT_BUDGET } from '../src/web/assistant/budgets.ts';
import {
  button,
  chooseFromMenu,
  ending,
  expect,
  expectAccessible,
  openFile,
  openSavedGame,
  savedGame,
  storedMoves,
  storedRecord,
  test,
  useSettings,
} from './support.ts';
import { bundled } from './table-support.ts';

const table = (page: Page) => page.getByRole('main');
const dealInAddress = (page: Page) => Number(page.url().split('/').at(-1));

const GOLF_DEAL = 12;
/** Turning the stock this often, and playing nothing, throws that deal away. */
const DECIDING = 5;

test.beforeEach(({ page }) => useSettings(page, { motion: 'reduced' }));

test('a winnable deal is lost, taken back to the deciding move and won by following the solver', async ({
  page,
}) => {
  const game = bundled('golf');
  const verdictAfter = (deal: number, clicks: number) => {
    const state = Array.from({ length: clicks }).reduce(
      (now) => unwrap(game.play(now, 'stock')),
      game.start(deal),
    );
    return solvePatience(game, state, { nodes: 2_000_000 }).verdict;
  };
  expect([0, DECIDING - 1, DECIDING].map((clicks) => verdictAfter(GOLF_DEAL, clicks))).toEqual([
    'winnable',
    'winnable',
    'unwinnable',
  ]);

  await page.goto(`./#/play/golf/${GOLF_DEAL}`);
  for (let click = 0; click < 10; click++) await page.locator('[data-pile="stock"]').click();
  await chooseFromMenu(page, 'Give up');
  await page.getByRole('dialog').getByRole('button', { name: 'Give up' }).click();
  await ending(page, 'lost').getByRole('button', { name: 'Where did I lose it?' }).click();
  await expect(table(page).getByText(`Move ${DECIDING} lost the game`)).toBeVisible();
  await expectAccessible(page);

  await button(page, 'Go back there').click();
  await expect.poll(() => storedMoves(page)).toHaveLength(DECIDING - 1);
  await button(page, 'Solver').click();
  await button(page, 'Can this still be won?').click();
  await expect(page.getByText('Yes, it can be won.')).toBeVisible();
  await button(page, 'Show me how').click();
  await button(page, 'Next move').click();
  await expect.poll(() => storedMoves(page)).toHaveLength(DECIDING);
  await button(page, 'Play out').click();
  await expect(ending(page, 'won')).toBeVisible({ timeout: 40_000 });
});

test('a hint is shown on the table with its reason, and each kind of help is counted', async ({ page }) => {
  const game = bundled('bildergalerie');
  const advice = advisePatience(game, game.start(1), HINT_BUDGET)!;
  await page.goto('./#/play/bildergalerie/1');
  await button(page, 'Hint').click();
  await expect(table(page).getByText(advice.reason.message)).toBeVisible();
  await expect(page.getByRole('log')).toContainText(/From Gallery \d+ to Gallery \d+/);

  await page.locator('[data-pile="stock"]').click();
  await expect(table(page).getByText(advice.reason.message)).toBeHidden();
  await button(page, 'Solver').click();
  await expectAccessible(page);
  await button(page, 'Show me how').click();
  await expect(table(page).getByText(/\d+ moves to go/)).toBeVisible();
  await expect.poll(async () => (await storedRecord(page))?.help).toEqual({ hint: 1, solver: 1 });
});

test('the table says when no progress is possible, and offers to end the game', async ({ page }) => {
  const rules =
    'suits= spades\nranks= ace..four\n[stock]\nredeals= unlimited\n[waste]\n[foundation]\n[reserve]\ncards= 2';
  const position = { piles: { stock: [['3s', '4s']], reserve: [['AS', '2S']] } };
  await openSavedGame(page, savedGame({ game: 'own-circle', rules, position }));
  for (let click = 0; click < 2; click++) await page.locator('[data-pile="stock"]').click();
  await expect(page.getByRole('complementary').getByText('No more progress is possible.')).toBeVisible();
  await button(page, 'Hint').click();
  await expect(table(page).getByText('No move in sight')).toBeVisible();
  await button(page, 'End the game').click();
  await expect(ending(page, 'lost')).toBeVisible();
});

test('new deals have the chosen difficulty', async ({ page }) => {
  await page.goto('./#/play/golf/1');
  await chooseFromMenu(page, 'Winnable deals');
  await page.getByRole('radio', { name: /^Hard/ }).check();
  await expectAccessible(page);
  await button(page, 'New deal').click();
  await expect.poll(() => dealInAddress(page)).not.toBe(1);
  expect(gradeDeal(bundled('golf'), dealInAddress(page))).toBe('hard');
});

test('a patience of the player’s own that is never won gets a deal and an honest word', async ({ page }) => {
  await useSettings(page, { deals: 'winnable' });
  await openFile(page, 'hopeless.patience', 'name= Hopeless\n[tableau x4]\ncards= 13\n');
  await expect(
    page.getByRole('complementary').getByText('No winnable deal was found in time.'),
  ).toBeVisible();
  await expect(page.locator('[data-pile="tableau4"]')).toBeVisible();
});

test.describe('far from Greenwich', () => {
  test.use({ timezoneId: 'Pacific/Auckland' });

  test('the home screen offers the deal of the local date', async ({ page }) => {
    await page.clock.setFixedTime(new Date('2027-03-27T11:30:00Z'));
    await page.goto('./');
    await page
      .getByRole('region', { name: 'Today’s deals' })
      .getByRole('button', { name: 'FreeCell' })
      .click();
    await expect(page).toHaveURL(/#\/play\/freecell\/20270328$/);
  });
});
