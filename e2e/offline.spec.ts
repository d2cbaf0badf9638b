import { once } from 'node:events';
import { readFileSync } from 'node:fs';
import { createServer } from 'node:http';
import type { AddressInfo } from 'node:net';
import sirv from 'sirv';
import { CALM, notice, tableAsRead, turnStock } from './shell-support.ts';
import { expect, storedMoves, test, useSettings } from './support.ts';

test.use({ serviceWorkers: 'allow' });

const FOLDER = '/some/deep folder';

/** A static host with the app in a folder of its own, which can publish a second version and go away. */
async function startHost() {
  const files = sirv('dist/web');
  const replaced = new Map<string, { type: string; body: string }>();
  const server = createServer((request, response) => {
    const [before, path] = request.url!.split(encodeURI(FOLDER));
    if (before !== '') return response.writeHead(404).end();
    response.setHeader('Cache-Control', 'no-store');
    const other = replaced.get(path.replace(/\?.*/, ''));
    if (other) return response.writeHead(200, { 'Content-Type': other.type }).end(other.body);
    request.url = path;
    return files(request, response);
  });
  await once(server.listen(0, '127.0.0.1'), 'listening');

  const replace = (name: string, type: string, pattern: RegExp, replacement: string) => {
    const body = readFileSync(`dist/web/${name}`, 'utf8');
    expect(body).toMatch(pattern);
    replaced.set(`/${name}`, { type, body: body.replace(pattern, replacement) });
  };
  return {
    url: `http://127.0.0.1:${(server.address() as AddressInfo).port}${FOLDER}/`,
    publishSecondVersion() {
      replace('index.html', 'text/html', /<body>/, '<body data-version="second">');
      replace('sw.js', 'text/javascript', /(url:.index\.html.,revision:.)\w+/, '$1second');
    },
    stop() {
      server.close();
      server.closeAllConnections();
    },
  };
}

test('one visit is enough to go offline, and an update waits to be accepted', async ({ page }) => {
  const host = await startHost();
  await useSettings(page, CALM);
  await page.goto(`${host.url}#/play/klondike/7`);
  await turnStock(page, 2);
  await expect
    .poll(() => page.evaluate(() => navigator.serviceWorker.controller?.state), { timeout: 60_000 })
    .toBe('activated');
  const session = await page.context().newCDPSession(page);
  expect((await session.send('Page.getAppManifest')).errors).toEqual([]);

  host.publishSecondVersion();
  await page.evaluate(() => document.dispatchEvent(new Event('visibilitychange')));
  await expect(notice(page)).toContainText('A new version');
  await turnStock(page);
  const table = await tableAsRead(page);
  await expect(page.locator('body')).not.toHaveAttribute('data-version');
  await notice(page).getByRole('button', { name: 'Update' }).click();
  await expect(page.locator('body')).toHaveAttribute('data-version', 'second');

  host.stop();
  await page.reload();
  await expect(page.locator('body')).toHaveAttribute('data-version', 'second');
  await expect.poll(() => tableAsRead(page)).toBe(table);

  // None of these was loaded while the host was there.
  await page.goto(`${host.url}#/play/vingt-et-un`);
  await expect(page.getByRole('button', { name: 'Take a seat' })).toBeVisible();
  await page.goto(`${host.url}#/play/cameronne:duel/7`);
  await page.locator('[data-cell="e4"]').click();
  await expect.poll(() => storedMoves(page)).toHaveLength(2);
  await page.goto(`${host.url}#/play/freecell/1`);
  await page.getByRole('button', { name: 'Peek' }).click();
  await page.getByRole('button', { name: 'Can this still be won?' }).click();
  await expect(page.getByRole('dialog').getByRole('status')).toContainText('Yes, it can be won');
  await page.goto(`${host.url}#/workshop/from/golf`);
  await expect(page.getByText(/[1-9]\d* of 200 deals|deals were playtested/)).toBeVisible();
});

test.describe('on a first visit', () => {
  test.use({ serviceWorkers: 'block' });

  test('only a patience waits for the script of the patience table', async ({ page }) => {
    const scripts: string[] = [];
    page.on('request', (request) => scripts.push(...(request.url().match(/patience-.*\.js$/) ?? [])));
    for (const [address, shown] of [
      ['', 'footer'],
      ['play/vingt-et-un', '[data-record] main'],
      ['play/cameronne/7', '[data-cell="a1"]'],
    ]) {
      await page.goto(`./#/${address}`);
      await page.locator(shown).waitFor();
    }
    expect(scripts).toEqual([]);
    await page.goto('./#/play/klondike/7');
    await page.locator('[data-pile="stock"]').waitFor();
    expect(scripts).toHaveLength(1);
  });
});
