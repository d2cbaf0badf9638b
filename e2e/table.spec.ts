import type { Page } from '@playwright/test';
import { Random } from '../src/core/random.ts';
import { unwrap } from '../src/core/result.ts';
import {
  button,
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
import {
  bundled,
  byFinger,
  byKeys,
  byMouse,
  drawnCards,
  longPress,
  openPosition,
  pile,
  pileLabels,
} from './table-support.ts';

const CALM = { motion: 'reduced', sound: false };

/** FreeCell with ten cards, in which cards may come back off the foundations. */
const SMALL = `suits= spades hearts
ranks= ace..five
[cell]
[foundation x2]
take= top
auto= always
[tableau x4]
cards= 3, 3, 2, 2
take= any
run= alternate down
suit= alternate`;

const notice = (page: Page) => page.getByRole('complementary');

test.describe('every legal move can be made', () => {
  test.use({ viewport: PHONE, hasTouch: true });

  const ODD = `suits= spades
ranks= ace..six
[foundation]
[reserve]
cards= 3
spread= down
take= one
[pair: pile x2]
cards= 1
face= up
take= top
suit= any
rank= sum 6
remove= both
empty= none
[stock]
[waste]`;

  for (const [way, player] of Object.entries({ drag: byMouse, tap: byFinger, keyboard: byKeys })) {
    test(`by ${way}`, async ({ page }) => {
      await useSettings(page, { ...CALM, autoplay: false });
      for (const [rules, piles] of [
        [SMALL, { foundation: 'AH |', tableau: '5S 4H 3S | 5H 2H | AS 4S 3H 2S |' }],
        [ODD, { reserve: '2S AS 3S', pair: '4S | 6S', stock: '5s' }],
      ] as const) {
        const { game, state } = await openPosition(page, rules, piles);
        for (const move of game.moves(state)) {
          await player(page, game, state, move);
          await expect.poll(() => storedMoves(page), { intervals: [20] }).toEqual([move]);
          await page.keyboard.press('Control+z');
        }
      }
    });
  }
});

test('a drag lights the legal pile that it overlaps most, and a refused one springs back', async ({
  page,
}) => {
  await useSettings(page, { ...CALM, autoplay: false });
  await openPosition(page, SMALL, { tableau: 'AS AH 2H | 5H 4S 3H | 5S 4H 3S | 2S' });
  const [from, wrong, right] = await Promise.all(
    [1, 2, 3].map((number) => pile(page, `tableau${number}`).boundingBox()),
  );
  const before = await drawnCards(page);
  const y = from!.y + from!.height - 20;
  await page.mouse.move(from!.x + 20, y);
  await page.mouse.down();
  await page.mouse.move(wrong!.x + 20, y);
  await expect(page.locator('.lit')).toHaveCount(0);
  await page.mouse.up();
  await expect(notice(page)).toContainText('Wrong colour');
  await expect.poll(() => drawnCards(page)).toEqual(before);

  await page.mouse.move(from!.x + 20, y);
  await page.mouse.down();
  await page.mouse.move(wrong!.x + 20 + (right!.x - wrong!.x) * 0.35, y);
  await expect(pile(page, 'tableau3').locator('.lit')).toBeVisible();
  await page.mouse.up();
  await expect.poll(() => storedMoves(page)).toEqual(['tableau1-tableau3']);
});

test('tapping a card and then its place makes one move, whichever gap is tapped', async ({ page }) => {
  await useSettings(page, { ...CALM, autoplay: false });
  await page.clock.install({ time: 0 });
  await openPosition(page, SMALL, { tableau: '2H 5S | AS AH 2S 3S 3H 4S 4H 5H | |' });
  await page.clock.pauseAt(3_600_000);
  for (const gap of ['tableau3', 'tableau4']) {
    await pile(page, 'tableau1').click();
    await pile(page, gap).click();
    await expect.poll(() => storedMoves(page)).toEqual([`tableau1-${gap}`]);
    await button(page, 'Undo').click();
  }
});

test('a stock that a rule blocks says why', async ({ page }) => {
  await useSettings(page, CALM);
  const rules = 'suits= spades\nranks= ace..four\n[stock]\ndeal= round-if-filled\n[tableau x2]\ndeal= one';
  await openPosition(page, rules, { stock: 'as 2s', tableau: '3S 4S |' });
  await pile(page, 'stock').click();
  await expect(notice(page)).toHaveText('Fill every empty pile before you deal.');
});

test('quick moves, undos and redos leave every card where a plain replay has it', async ({ page }) => {
  await useSettings(page, { motion: 'full', sound: false, autoplay: false });
  const game = bundled('klondike');
  const random = new Random(5);
  let state = game.start(3);
  const moves = Array.from({ length: 25 }, () => {
    const legal = game.moves(state).filter((move) => !move.includes(':'));
    const move = legal[random.below(legal.length)];
    state = unwrap(game.play(state, move));
    return move;
  });
  await page.goto('#/play/klondike/3');
  await expect(pile(page, 'stock')).toBeVisible();
  await page.evaluate(async (line) => {
    const click = (selector: string) => document.querySelector<HTMLElement>(selector)!.click();
    const pause = () => new Promise((resolve) => setTimeout(resolve, 20));
    for (const move of line) {
      for (const name of move.split('-')) click(`[data-pile="${name}"]`);
      for (const control of ['Undo', 'Redo']) await pause().then(() => click(`[aria-label="${control}"]`));
      await pause();
    }
  }, moves);
  await expect.poll(() => storedMoves(page)).toEqual(moves);
  await expect(page.locator('.place:is(.move, .turn, .deal)')).toHaveCount(0);
  await page.waitForFunction(() => document.getAnimations().length === 0);
  const [cards, labels] = [await drawnCards(page), await pileLabels(page)];
  await page.reload();
  await expect.poll(() => pileLabels(page)).toEqual(labels);
  expect(await drawnCards(page)).toEqual(cards);
});

test('autoplay is announced, and waits after an undo and after a card is taken back', async ({ page }) => {
  await useSettings(page, CALM);
  await page.clock.install();
  await openPosition(page, SMALL, { tableau: 'AS 2S 5S | 3S 4S 5H | AH 2H 4H 3H |' });
  await pile(page, 'tableau1').click();
  const played = ['tableau1-tableau4', 'tableau1-tableau3', 'tableau1-foundation1'];
  await pile(page, 'tableau1').click();
  await expect.poll(() => storedMoves(page)).toEqual([...played, 'tableau3-foundation1']);
  await expect(page.getByRole('log')).toContainText('Automatically: ace of spades to Foundation 1.');

  await pile(page, 'foundation1').click();
  await pile(page, 'cell').click();
  await page.clock.runFor(3000);
  await expect(pile(page, 'cell')).toHaveAccessibleName('Cell: two of spades');

  await pile(page, 'cell').click();
  await button(page, 'Undo').click();
  await page.clock.runFor(3000);
  await expect(pile(page, 'cell')).toHaveAccessibleName('Cell: two of spades');
});

test('Finish is offered as soon as the last blocking card has moved', async ({ page }) => {
  await useSettings(page, { ...CALM, autoplay: false });
  await openPosition(page, SMALL, { tableau: '5S 5H 3S AH | 4H 4S 2H | AS 3H | 2S' });
  await pile(page, 'tableau4').click();
  await expect(pile(page, 'tableau3')).toHaveAccessibleName(/^Tableau 3: two of spades/);
  await expect(button(page, 'Finish')).toHaveCount(0);
  await pile(page, 'tableau3').press('Enter');
  await page.keyboard.press('ArrowRight');
  await page.keyboard.press('Enter');
  await expect(button(page, 'Finish')).toBeVisible();
  await page.keyboard.press('f');
  await expect(ending(page, 'won')).toBeVisible();
});

for (const viewport of [{ width: 360, height: 640 }, LANDSCAPE]) {
  test.describe(`at ${viewport.width} × ${viewport.height}`, () => {
    test.use({ viewport, hasTouch: true });

    async function expectAllOnTheTable(page: Page, atLeast: number) {
      const table = (await page.getByRole('group', { name: 'Card table' }).boundingBox())!;
      const cards = await drawnCards(page);
      expect(cards.length).toBeGreaterThanOrEqual(atLeast);
      expect(table.y + table.height).toBeLessThanOrEqual(viewport.height);
      expect(
        cards.filter(
          ({ x, y, width, height }) =>
            x < table.x ||
            y < table.y ||
            x + width > table.x + table.width ||
            y + height > table.y + table.height,
        ),
      ).toEqual([]);
    }

    test('a column of 19 cards and eight reserve piles of ten stay on the screen', async ({ page }) => {
      await useSettings(page, { ...CALM, autoplay: false });
      const deck = (suits: string, ranks: string) =>
        [...suits].flatMap((suit) => ranks.split(' ').map((rank) => rank + suit));
      const run = 'KS QH JS 10H 9S 8H 7S 6H 5S 4H 3S 2H AS'.split(' ');
      const others = deck('CSHD', 'A 2 3 4 5 6 7 8 9 10 J Q K').filter((card) => !run.includes(card));
      const hidden = others.map((card) => card.toLowerCase());
      await openPosition(page, ruleFile('klondike'), {
        tableau: `| | | | | | ${[...hidden.slice(0, 6), ...run].join(' ')}`,
        stock: hidden.slice(6).join(' '),
      });
      await expectAllOnTheTable(page, 19);

      const cards = deck('CSHDCSHD', '2 3 4 5 6 7 8 9 10 J Q K');
      const piles = (count: number, size: number) =>
        Array.from({ length: count }, () => cards.splice(0, size).join(' '));
      await openPosition(page, ruleFile('bildergalerie'), {
        reserve: piles(8, 10).join('|'),
        gallery: piles(24, 1).join('|'),
      });
      await expectAllOnTheTable(page, 96);
    });

    test('Undo has no destructive neighbour, however often it is tapped', async ({ page }) => {
      await useSettings(page, CALM);
      const record = savedGame({
        game: 'bildergalerie',
        rules: ruleFile('bildergalerie'),
        deal: 7,
        moves: ['stock', 'stock'],
      });
      await openSavedGame(page, record);
      const { x, y, width, height } = (await button(page, 'Undo').boundingBox())!;
      expect(Math.min(width, height)).toBeGreaterThanOrEqual(44);
      for (const [across, down] of [
        [0, 0],
        [0, 0],
        [0, 0],
        [-1, 0],
        [1, 0],
        [0, -1],
        [0, 0],
        [0, 0],
      ]) {
        await page.touchscreen.tap(
          x + width / 2 + across * (width / 2 + 3),
          y + height / 2 + down * (height / 2 + 3),
        );
      }
      await expect.poll(() => storedMoves(page)).toEqual([]);
      expect(await storedRecord(page)).toMatchObject({ deal: 7, moves: ['stock', 'stock'] });
    });
  });
}

test.describe('with a finger', () => {
  test.use({ viewport: PHONE, hasTouch: true });

  test('a long press opens a pile that cannot be read, and a card can be taken from it', async ({ page }) => {
    await useSettings(page, CALM);
    const rules = 'suits= spades\nranks= ace..three\n[foundation]\n[reserve]\ncards= 3\ntake= one';
    await openPosition(page, rules, { reserve: 'AS 3S 2S' });
    const { x, y } = (await pile(page, 'reserve').boundingBox())!;
    await longPress(page, { x: x + 10, y: y + 10 });
    await page.getByRole('dialog').getByRole('button', { name: 'ace of spades' }).tap();
    await pile(page, 'foundation').tap();
    await expect.poll(() => storedMoves(page)).toEqual(['reserve@1-foundation']);
  });
});

test('test mode marks what can move and where it can go, except on piles that turn it off', async ({
  page,
}) => {
  await useSettings(page, { ...CALM, autoplay: false, testMode: true });
  await openPosition(page, SMALL.replace('[cell]', '[cell]\ntest= off'), {
    tableau: '5S AS | 4S 2H | 5H 4H 3H | AH 2S 3S',
  });
  await expect(page.locator('.movable')).toHaveCount(4);
  await pile(page, 'tableau1').press('Enter');
  const marked = page.locator('[data-pile]:has(.possible)');
  expect(await marked.evaluateAll((piles) => piles.map((element) => element.dataset.pile))).toEqual([
    'foundation1',
    'foundation2',
    'tableau2',
  ]);
});

test('the buttons of a rule file and the Gather control make their moves', async ({ page }) => {
  await useSettings(page, CALM);
  const rules =
    'suits= spades\nranks= ace..four\nTButton= 0,2,2,0.5,<b>Go</b>,deal\n[stock]\n[tableau x2]\ndeal= one\ncollect= 1';
  await openPosition(page, rules, { stock: 'as 2s', tableau: '3S 4S |' });
  await button(page, 'Gather (1)').click();
  await expect(notice(page)).toContainText('Use up the stock');
  await button(page, '<b>Go</b>').click();
  await button(page, 'Gather (1)').click();
  await expect.poll(() => storedMoves(page)).toEqual(['stock', 'collect']);
});

test('on a phone, a long title is shown to its end', async ({ page }) => {
  await page.setViewportSize(PHONE);
  await page.goto('#/play/seahaven-towers:relaxed/7');
  const title = page.getByRole('heading', { name: 'Seahaven Towers · Relaxed Seahaven Towers' });
  const hidden = await title.evaluate((own) => [
    own.scrollWidth - own.clientWidth,
    own.scrollHeight - own.clientHeight,
  ]);
  // Tall letters may reach a pixel past their line.
  expect(Math.max(...hidden)).toBeLessThanOrEqual(1);
});

test('the page gives no face-down card away', async ({ page }) => {
  await useSettings(page, { ...CALM, autoplay: false });
  const rules = 'suits= spades\nranks= ace..four\n[stock]\n[tableau]\nface= top\ndeal= one';
  const markup = async (piles: Record<string, string>) => {
    await openPosition(page, rules, piles);
    return (await page.getByRole('group', { name: 'Card table' }).innerHTML()).replaceAll(/ id="[^"]*"/g, '');
  };
  // Parts of the table arrive after its first paint, so the pair is read again until both have them.
  await expect(async () => {
    expect(await markup({ stock: 'as 2s', tableau: '3s 4S' })).toBe(
      await markup({ stock: '3s as', tableau: '2s 4S' }),
    );
  }).toPass({ timeout: 30_000 });
});
