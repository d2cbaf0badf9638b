// History only grows: whatever is done with a game afterwards, it stays as it was and counts once.
import {
  CALM,
  downloaded,
  exportBackup,
  figures,
  gamesInProgress,
  giveUp,
  importBackup,
  notice,
  openNearlyWon,
  turnStock,
  winLastMove,
} from './shell-support.ts';
import {
  button,
  chooseFromMenu,
  clickPile,
  ending,
  expect,
  openFile,
  openSavedGame,
  ruleFile,
  savedGame,
  storedMoves,
  storedRecord,
  storedRecords,
  test,
  useSettings,
} from './support.ts';

test.beforeEach(({ page }) => useSettings(page, CALM));

test('playing on from the review of a win leaves the win as it was', async ({ page }) => {
  await openNearlyWon(page);
  await winLastMove(page);
  await expect.poll(() => storedMoves(page)).toHaveLength(1);
  const won = await storedRecord(page);
  await button(page, 'Review').click();
  await button(page, 'Play on from here').click();
  await giveUp(page);
  await expect(ending(page)).toContainText('This was practice');
  expect(await figures(page)).toMatchObject({ played: '1', won: '1' });
  await page.getByRole('button', { name: /Set position · one move/ }).click();
  await expect(ending(page, 'won')).toBeVisible();
  expect(await storedRecord(page)).toEqual(won);
});

test('an abandoned game opens as a review, which changes no figure', async ({ page }) => {
  await page.goto('./#/play/klondike/7');
  await turnStock(page, 2);
  await chooseFromMenu(page, 'New deal');
  const before = await figures(page);
  await page.getByRole('button', { name: /Deal 7 · 2 moves/ }).click();
  await button(page, 'Undo').click();
  await expect(page.getByRole('slider')).toHaveAttribute('aria-valuetext', 'Move 1 of 2');
  await button(page, 'Redo').click();
  await chooseFromMenu(page, 'New deal');
  await expect(page).not.toHaveURL(/klondike\/7$/);
  expect(await figures(page)).toEqual(before);
});

test('the way back outlasts two restarts and a reload, and the game counts once', async ({ page }) => {
  await page.goto('./#/play/klondike/7');
  await turnStock(page, 3);
  await chooseFromMenu(page, 'Restart');
  await chooseFromMenu(page, 'Restart');
  await page.reload();
  await chooseFromMenu(page, 'Back to the last game');
  await expect.poll(() => storedMoves(page)).toHaveLength(3);

  await chooseFromMenu(page, 'Restart');
  await turnStock(page);
  await chooseFromMenu(page, 'The attempt before');
  await expect(page.getByRole('slider')).toHaveAttribute('aria-valuetext', 'Move 3 of 3');
  await page.goBack();
  await expect(page.getByRole('slider')).toBeHidden();
  await giveUp(page);
  expect(await figures(page)).toMatchObject({ played: '1' });
});

test('a new deal is taken back after the browser’s Back, and a deal in progress resumes', async ({
  page,
}) => {
  await page.goto('./');
  await page.goto('./#/play/klondike/7');
  await turnStock(page, 2);
  await chooseFromMenu(page, 'New deal');
  await expect(page).not.toHaveURL(/klondike\/7$/);
  await page.goBack();
  await notice(page).getByRole('button', { name: 'Take back' }).click();
  await expect.poll(() => storedMoves(page)).toEqual(['stock', 'stock']);

  for (const from of ['7', '8']) {
    await page.goto(`./#/play/klondike/${from}`);
    await expect(page.getByText(`Deal ${from}`)).toBeVisible();
    await chooseFromMenu(page, 'Deal by number');
    await page.getByLabel('Deal number').fill('7');
    await page.keyboard.press('Enter');
    await expect.poll(() => storedMoves(page)).toEqual(['stock', 'stock']);
  }
  expect(await gamesInProgress(page)).toEqual([expect.stringContaining('Deal 7 · 2 moves')]);
  await page.goto('./#/statistics');
  await expect(page.getByText('No game has ended yet')).toBeVisible();
});

test('a hint in a second tab is on record when the first moves', async ({ page, context }) => {
  await page.goto('./#/play/klondike/7');
  await turnStock(page);
  const second = await context.newPage();
  await second.goto('./#/play/klondike/7');
  await button(second, 'Hint').click();
  await expect.poll(async () => (await storedRecord(second))?.help).toEqual({ hint: 1 });
  await page.bringToFront();
  await clickPile(page, 'stock');
  await expect.poll(() => storedRecords(page)).toMatchObject([{ cursor: 2, help: { hint: 1 } }]);
});

test('the solver’s help after a loss is named at the end of the practice', async ({ page }) => {
  await openNearlyWon(page);
  await giveUp(page);
  await button(page, 'Where did I lose it?').click();
  await expect(page.getByRole('region', { name: 'Review' }).getByRole('status')).toContainText(/still|could/);
  await page.getByRole('button', { name: /^Go back/ }).click();
  await winLastMove(page);
  await expect(ending(page)).toContainText('1 × solver');
});

test('the panel and the review count moves alike', async ({ page }) => {
  const moves = ['stock', 'stock', 'stock', 'resign'];
  await openSavedGame(
    page,
    savedGame({ game: 'klondike', rules: ruleFile('klondike'), deal: 7, moves, automatic: [1] }),
  );
  await expect(ending(page)).toContainText(/Moves\s*2/);
  await button(page, 'Review').click();
  await page.getByRole('slider').press('End');
  await expect(page.getByRole('slider')).toHaveAttribute('aria-valuetext', 'Move 2 of 2');
});

test('one game ended in two ways counts twice, however often backups go to and fro', async ({
  page,
  otherDevice,
}) => {
  await useSettings(otherDevice, CALM);
  await page.goto('./#/play/klondike/7');
  await turnStock(page);
  await expect(await importBackup(otherDevice, await exportBackup(page))).toHaveText('One game imported.');
  for (const [device, turns] of [
    [page, 1],
    [otherDevice, 2],
  ] as const) {
    await device.goto('./#/play/klondike/7');
    await turnStock(device, turns);
    await giveUp(device);
  }
  for (const [from, to] of [
    [page, otherDevice],
    [otherDevice, page],
    [page, otherDevice],
  ]) {
    await expect(await importBackup(to, await exportBackup(from))).toContainText('imported');
    await to.reload();
    expect(await figures(to)).toMatchObject({ played: '2' });
  }
});

test('the table follows a backup that is imported from its menu', async ({ page, otherDevice }) => {
  await useSettings(otherDevice, CALM);
  await page.goto('./#/play/klondike/7');
  await turnStock(page);
  await expect(await importBackup(otherDevice, await exportBackup(page))).toHaveText('One game imported.');
  await otherDevice.goto('./#/play/klondike/7');
  await turnStock(otherDevice, 2);
  const buffer = Buffer.from(await exportBackup(otherDevice));

  await page.goto('./#/play/klondike/7');
  await chooseFromMenu(page, 'Settings');
  const chooser = page.waitForEvent('filechooser');
  await button(page, 'Import a backup').click();
  await (await chooser).setFiles({ name: 'backup.jsonl', mimeType: 'text/plain', buffer });
  await expect(page.getByRole('dialog').getByRole('status')).toHaveText('One game imported.');
  await page.keyboard.press('Escape');
  await expect.poll(() => storedMoves(page)).toHaveLength(3);
  await turnStock(page);
  expect(await storedRecords(page)).toMatchObject([{ cursor: 4 }]);
});

test('a win of the second of two players is theirs, and not my loss', async ({ page }) => {
  const result = { outcome: 'lost', score: 1, moves: 2, playedMs: 1, endedAt: 1 } as const;
  const record = savedGame({ game: 'cameronne:two-players', deal: 7, result });
  await importBackup(page, `{"backup":"spieltisch","format":2,"preferences":{}}\n${JSON.stringify(record)}`);
  await expect(page.getByText('Player 2 won')).toBeVisible();
  expect(await figures(page)).toMatchObject({ played: '0' });
});

test('neither a restart without a move nor a tab that was left behind makes a loss', async ({
  page,
  context,
}) => {
  await openNearlyWon(page);
  await page.locator('[data-pile="tableau1"]').waitFor();
  const stale = await context.newPage();
  await stale.goto(page.url());
  await stale.locator('[data-pile="tableau1"]').waitFor();
  await page.bringToFront();
  await winLastMove(page);
  await chooseFromMenu(page, 'Restart');
  for (const tab of [page, stale]) await chooseFromMenu(tab, 'New deal');
  await expect(stale).toHaveURL(/\/\d+$/);
  expect(await figures(page)).toMatchObject({ played: '1', won: '1' });
  expect((await storedRecords(page)).filter(({ position }) => position)).toHaveLength(2);
});

test('a saved file takes up its abandoned game, and practice is marked and never resumed by address', async ({
  page,
}) => {
  await page.goto('./#/play/klondike/7');
  await turnStock(page, 2);
  const file = await downloaded(page, () => chooseFromMenu(page, 'Save to a file'));
  await chooseFromMenu(page, 'New deal');
  await expect(page).not.toHaveURL(/klondike\/7$/);
  await openFile(page, 'game.json', file);
  await expect(page).toHaveURL(/klondike\/7$/);
  await giveUp(page);
  await button(page, 'Undo').click();
  expect(await figures(page)).toMatchObject({ played: '1' });
  expect((await gamesInProgress(page))[0]).toMatch(/Deal 7 · 2 moves.*Practice/);
  await page.goto('./#/play/klondike/7');
  await expect(button(page, 'Undo')).toBeDisabled();
});
