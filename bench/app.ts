// The built app in Chromium.
import { readFileSync, writeFileSync } from 'node:fs';
import { gzipSync } from 'node:zlib';
import type { BrowserContext, Page } from '@playwright/test';
import { heading, quantile, report, type BenchOptions } from './report.ts';
import { chooseFromMenu, slowDown, whenPainted, withApp, type App } from './support/browser.ts';
import { madeUpHistory } from './support/history.ts';

const TABLE = '[data-pile], [data-cell], [data-record] main button';

/** The targets hold for a processor slowed fourfold. */
const TARGET_RATE = 4;

interface Run extends BenchOptions {
  /** How many times the page's thread is slowed. */
  readonly rate: number;
}

function speedOf({ rate }: Run): string {
  return rate === 1 ? 'at full speed' : `slowed ${rate} times`;
}

function reportMs({ rate }: Run, measure: string, ms: number, limit?: number): void {
  const target = limit && rate === TARGET_RATE ? { text: `under ${limit} ms`, met: ms < limit } : undefined;
  report(measure, `${ms.toFixed(0)} ms`, target);
}

/** Every script that the page asked for before its table was painted. */
async function scriptBytes(page: Page, open: () => Promise<unknown>): Promise<number> {
  await open();
  const dealtAt = await page.evaluate(whenPainted, TABLE);
  const requests = await page.evaluate(() =>
    performance.getEntriesByType('resource').map(({ name, startTime }) => ({ name, startTime })),
  );
  const early = requests.filter(({ name, startTime }) => name.endsWith('.js') && startTime < dealtAt);
  const paths = new Set(early.map(({ name }) => `dist/web${new URL(name).pathname}`));
  return [...paths].reduce((sum, path) => sum + gzipSync(readFileSync(path)).length, 0);
}

async function measureScript(app: App): Promise<void> {
  heading('Gzipped script before the first deal');
  const measure = async (name: string, open: (page: Page) => Promise<unknown>): Promise<void> => {
    const bytes = await app.inNewProfile((page) => scriptBytes(page, () => open(page)));
    report(name, `${(bytes / 1000).toFixed(1)} kB`, { text: 'under 150 kB', met: bytes < 150_000 });
  };
  for (const game of ['bildergalerie', 'vingt-et-un', 'cameronne']) {
    await measure(`a link to ${game}`, (page) => page.goto(`#/play/${game}/7`));
  }
  await measure('the home screen, then bildergalerie', async (page) => {
    await page.goto('./');
    await page.locator('[href="#/play/bildergalerie"]').click();
  });
}

async function visits(context: BrowserContext, run: Run, address: string, shown: string): Promise<number> {
  const times: number[] = [];
  while (times.length < (run.quick ? 2 : 11)) {
    const page = await context.newPage();
    // Lets the last visit's process end.
    await page.waitForTimeout(600);
    await slowDown(page, run.rate);
    await page.goto(address, { waitUntil: 'commit' });
    times.push(await page.evaluate(whenPainted, shown));
    await page.close();
  }
  return quantile(times, 0.5);
}

async function measureReturn(first: Page, run: Run): Promise<void> {
  heading(`A return visit, ${speedOf(run)} (median)`);
  await first.goto('#/play/bildergalerie/7');
  for (let deal = 0; deal < 5; deal++) await first.locator('[data-pile="stock"]').click();
  await first.waitForFunction(() => navigator.serviceWorker.controller?.state === 'activated');
  await first.close();
  const context = first.context();
  reportMs(
    run,
    'until a saved game is painted',
    await visits(context, run, '#/play/bildergalerie', TABLE),
    1500,
  );
  reportMs(run, 'a plain text file, for comparison', await visits(context, run, 'games/golf.txt', 'body'));
}

/** The browser reports no interaction that is quicker than this. */
const QUICKEST_REPORTED_MS = 16;

/** Deals from the stock and undoes that in turn, and returns the Event Timing of each click. */
async function inputToPaint(page: Page, run: Run, beforeEach?: () => Promise<void>): Promise<number[]> {
  const clicks = run.quick ? 10 : 60;
  const targets = [page.locator('[data-pile="stock"]'), page.getByRole('button', { name: 'Undo' })];
  await targets[0].waitFor();
  await page.waitForTimeout(2000);
  await slowDown(page, run.rate);
  const durations = await page.evaluateHandle((durationThreshold) => {
    const longest = new Map<number, number>();
    const observer = new PerformanceObserver((list) => {
      for (const { name, interactionId, duration } of list.getEntries() as PerformanceEventTiming[]) {
        if (!interactionId || name.startsWith('key')) continue;
        longest.set(interactionId, Math.max(longest.get(interactionId) ?? 0, duration));
      }
    });
    observer.observe({ type: 'event', durationThreshold } as PerformanceObserverInit);
    return longest;
  }, QUICKEST_REPORTED_MS);

  for (let click = 0; click < clicks; click++) {
    await beforeEach?.();
    await targets[click % 2].click({ delay: 60 });
    await page.waitForTimeout(500);
  }
  const reported = await durations.evaluate((longest) => [...longest.values()]);
  return Array.from({ length: clicks }, (_, click) => reported[click] ?? QUICKEST_REPORTED_MS);
}

async function measureResponse(app: App, run: Run): Promise<void> {
  heading(`Click to paint, ${speedOf(run)} (95th percentile)`);
  const hinted = await app.inNewProfile(async (page) => {
    await page.goto('#/play/klondike/7');
    return inputToPaint(page, run, () => page.keyboard.press('h', { delay: 100 }));
  });
  reportMs(run, 'Klondike, each after a hint', quantile(hinted, 0.95), 100);

  const solving = await app.inNewProfile(async (page) => {
    await page.goto('#/workshop/from/spider');
    await page.getByRole('radio', { name: 'Table' }).check();
    const times = await inputToPaint(page, run);
    if (page.workers().length === 0) throw new Error('The solver stopped before the last click.');
    return times;
  });
  reportMs(run, 'Spider, solver always busy', quantile(solving, 0.95), 100);
}

/** From the click on the home screen to the painted figures. The chart follows them. */
async function statisticsOpenings(page: Page, games: number, run: Run): Promise<number[]> {
  const ids = ['bildergalerie', 'klondike', 'freecell', 'spider', 'golf', 'yukon'];
  const rules = Object.fromEntries(ids.map((id) => [id, readFileSync(`games/${id}.patience`, 'utf8')]));
  writeFileSync('.cache/history.jsonl', madeUpHistory(games, rules));
  await page.goto('#/statistics');
  const chooser = page.waitForEvent('filechooser');
  await page.getByRole('button', { name: 'Import a backup' }).click();
  await (await chooser).setFiles('.cache/history.jsonl');
  await page.getByText(`${games.toLocaleString('en-GB')} games imported`).waitFor();

  await page.locator('[data-figure]').first().waitFor();
  await slowDown(page, run.rate);
  const times: number[] = [];
  while (times.length < (run.quick ? 2 : 9)) {
    await page.goto('./');
    await page.locator('footer').waitFor();
    await page.waitForTimeout(2000);
    const clickedAt = await page.getByRole('link', { name: 'Statistics' }).evaluate((link: HTMLElement) => {
      setTimeout(() => link.click());
      return performance.now();
    });
    times.push((await page.evaluate(whenPainted, '[data-figure]')) - clickedAt);
  }
  return times;
}

async function measureStatistics(app: App, run: Run): Promise<void> {
  heading(`From a click on the home screen to the statistics, ${speedOf(run)} (median)`);
  const open = async (games: number): Promise<number> =>
    quantile(await app.inNewProfile((page) => statisticsOpenings(page, games, run)), 0.5);
  const few = await open(5000);
  reportMs(run, '5,000 games', few, 300);
  if (run.quick || run.rate !== TARGET_RATE) return;
  const many = await open(50_000);
  reportMs(run, '50,000 games', many);
  report('ten times the games take', `${(many / few).toFixed(1)} times`, {
    text: 'at most 10',
    met: many <= 10 * few,
  });
}

async function measureMemory(page: Page, deals: number): Promise<void> {
  heading(`Memory over ${deals} new deals of Klondike with a move each, after 30 to warm up`);
  const session = await page.context().newCDPSession(page);
  const after = async (count: number): Promise<{ bytes: number; nodes: number }> => {
    for (let deal = 0; deal < count; deal++) {
      await chooseFromMenu(page, 'New deal');
      await page.locator('[data-pile="stock"]').click();
    }
    await page.waitForTimeout(2000);
    await session.send('HeapProfiler.collectGarbage');
    const { nodes } = await session.send('Memory.getDOMCounters');
    return { bytes: (await session.send('Runtime.getHeapUsage')).usedSize, nodes };
  };
  await page.goto('#/play/klondike');
  const [first, middle, last] = [await after(30), await after(deals / 2), await after(deals / 2)];
  const heaps = [first, middle, last].map(({ bytes }) => (bytes / 2 ** 20).toFixed(1));
  const flat = { text: 'growth under 10% in the second half', met: last.bytes < 1.1 * middle.bytes };
  report('script heap in MiB: before, halfway, after', heaps.join(' '), flat);
  report('DOM nodes: before, halfway, after', [first, middle, last].map(({ nodes }) => nodes).join(' '));
}

export function run(options: BenchOptions): Promise<void> {
  return withApp(async (app) => {
    await measureScript(app);
    for (const rate of [TARGET_RATE, 1]) {
      const slowed = { ...options, rate };
      await app.inNewProfile((page) => measureReturn(page, slowed), { serviceWorkers: 'allow' });
      await measureResponse(app, slowed);
      await measureStatistics(app, slowed);
    }
    await app.inNewProfile((page) => measureMemory(page, options.quick ? 20 : 200));
  });
}
