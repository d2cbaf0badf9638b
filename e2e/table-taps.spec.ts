// Taps and keys do what was meant.
import { expect, button, ending, PHONE, storedMoves, test, useSettings } from './support.ts';
import { openPosition, pile } from './table-support.ts';

test.use({ viewport: PHONE, hasTouch: true });
test.beforeEach(({ page }) => useSettings(page, { motion: 'reduced', sound: false, autoplay: false }));

const CELLS = `suits= spades
ranks= ace..five
[cell x2]
[foundation]
[tableau x2]
cards= 3, 2`;

const DEALT = `suits= spades
ranks= ace..six
[stock]
[foundation]
[tableau x2]
deal= one`;

const TURNED = 'suits= spades\nranks= ace..three\n[stock]\nredeals= unlimited\n[waste]\n[foundation]';

/** Two taps a tenth of a second apart by the events' own time, however slow the machine is. */
async function doubleTap(page, name: string) {
  const { x, y, width, height } = (await pile(page, name).boundingBox())!;
  const touchPoints = [{ x: x + width / 2, y: y + height - 20 }];
  const touch = await page.context().newCDPSession(page);
  const now = Date.now() / 1000;
  for (const [step, type] of ['touchStart', 'touchEnd', 'touchStart', 'touchEnd'].entries()) {
    const timestamp = now + step * 0.05;
    await touch.send('Input.dispatchTouchEvent', {
      type,
      timestamp,
      touchPoints: step % 2 ? [] : touchPoints,
    });
  }
}

const DOUBLES = { tap: doubleTap, click: (page, name: string) => pile(page, name).dblclick() };

for (const [way, double] of Object.entries(DOUBLES)) {
  test(`a double ${way} is one move, but a stock turns a card for each and stops at its last`, async ({
    page,
  }) => {
    // The key that follows shows that nothing else was on its way.
    const expectOnly = async (moves: string[]) => {
      await expect.poll(() => storedMoves(page)).toEqual(moves);
      await page.keyboard.press('Control+z');
      await expect.poll(() => storedMoves(page)).toEqual(moves.slice(0, -1));
    };
    await openPosition(page, CELLS, { tableau: '5S 2S AS | 3S 4S' });
    await double(page, 'tableau1');
    await expectOnly(['tableau1-foundation']);

    await openPosition(page, DEALT, { stock: 'as 2s 3s 4s', tableau: '5S | 6S' });
    await double(page, 'stock');
    await expectOnly(['stock']);

    await openPosition(page, TURNED, { stock: 'as 2s 3s' });
    await double(page, 'stock');
    await expect.poll(() => storedMoves(page)).toEqual(['stock', 'stock']);
    await openPosition(page, TURNED, { stock: 'as', waste: '2S 3S' });
    await double(page, 'stock');
    await expectOnly(['stock']);
  });
}

test('a card that was tapped away stays for a tap on its place, and for a late tap on a gap', async ({
  page,
}) => {
  await page.clock.install({ time: 0 });
  await openPosition(page, CELLS, { tableau: 'AS 2S 5S | 4S 3S' });
  await page.clock.pauseAt(3_600_000);
  await pile(page, 'tableau1').click();
  await page.clock.runFor(900);
  await pile(page, 'cell1').click();
  await expect(pile(page, 'cell1')).toHaveAccessibleName(/five of spades/);

  await pile(page, 'tableau2').click();
  await button(page, 'Undo').click();
  await button(page, 'Undo').click();
  await pile(page, 'tableau1').click();
  await page.clock.runFor(12_000);
  await pile(page, 'cell2').click();
  await expect(page.getByRole('complementary')).toContainText('Choose a card first');
  await expect.poll(() => storedMoves(page)).toEqual(['tableau1-cell1']);
});

test('a king on the stock of Pyramid leaves at a tap, and its hint has an arrow', async ({ page }) => {
  await page.goto('#/play/pyramid/1');
  await expect(pile(page, 'stock')).toHaveAccessibleName(/^Stock: king/);
  await button(page, 'Hint').click();
  await expect(page.locator('.arrow')).toBeVisible();
  await pile(page, 'stock').tap();
  await expect.poll(() => storedMoves(page)).toEqual(['stock-out']);
});

test('D and F work before any pile has the focus, and the next deal keeps it on the table', async ({
  page,
}) => {
  await openPosition(page, TURNED, { stock: 'as', waste: '3S 2S' });
  await page.keyboard.press('d');
  await expect.poll(() => storedMoves(page)).toEqual(['stock']);
  await page.keyboard.press('f');
  await expect(ending(page, 'won')).toBeVisible();
  await button(page, 'Next deal').press('Enter');
  await expect(pile(page, 'stock')).toBeFocused();
});

test('D deals nothing behind a dialog', async ({ page }) => {
  await page.goto('#/play/klondike/1');
  await pile(page, 'stock').click();
  await button(page, 'Menu').click();
  await expect(page.getByRole('dialog')).toBeVisible();
  await page.keyboard.press('d');
  await page.keyboard.press('Escape');
  await expect(pile(page, 'stock')).toHaveAccessibleName(/23 cards/);
});

test('the end of a lost game says what the cards that are left have cost', async ({ page }) => {
  const rules =
    'suits= spades\nranks= ace..three\n[foundation]\nscore-in= 100\n[reserve]\ncards= 3\nscore-left= -20';
  await openPosition(page, rules, { reserve: '2S 3S AS' });
  await pile(page, 'reserve').tap();
  await expect(ending(page, 'lost')).toContainText('100 points, less 40 for the 2 cards that are left.');
});
