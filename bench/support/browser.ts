import { chromium, type BrowserContextOptions, type Page } from '@playwright/test';
import { build, preview } from 'vite';
import { findChromium, launchArguments } from '../../scripts/chromium.js';

export interface App {
  /** Where its files lie. */
  readonly folder: string;
  /** Runs `measure` on a phone-sized page in a new profile. */
  inNewProfile<Figure>(
    measure: (page: Page) => Promise<Figure>,
    options?: BrowserContextOptions,
  ): Promise<Figure>;
}

/** Builds the app, and serves it to Chromium for as long as `use` runs. */
export async function withApp(use: (app: App) => Promise<void>): Promise<void> {
  await build({ logLevel: 'error' });
  await withBuilt('dist/web', use);
}

/** The same for an app that has been built. */
export async function withBuilt(folder: string, use: (app: App) => Promise<void>): Promise<void> {
  const server = await preview({
    configFile: false,
    logLevel: 'error',
    build: { outDir: folder },
    preview: { host: '127.0.0.1', port: 0 },
  });
  try {
    await inBrowser(server.resolvedUrls?.local[0] ?? '', (inNewProfile) => use({ folder, inNewProfile }));
  } finally {
    await server.close();
  }
}

async function inBrowser(
  url: string,
  use: (inNewProfile: App['inNewProfile']) => Promise<void>,
): Promise<void> {
  const browser = await chromium.launch({ executablePath: findChromium(), args: launchArguments });
  await use(async (measure, options) => {
    const viewport = { width: 390, height: 760 };
    const defaults = { baseURL: url, locale: 'en-GB', viewport, serviceWorkers: 'block' } as const;
    const context = await browser.newContext({ ...defaults, ...options });
    context.setDefaultTimeout(180_000);
    return measure(await context.newPage()).finally(() => context.close());
  }).finally(() => browser.close());
}

/** Slows the page's own thread. Chromium cannot slow workers. */
export async function slowDown(page: Page, rate: number): Promise<void> {
  const session = await page.context().newCDPSession(page);
  await session.send('Emulation.setCPUThrottlingRate', { rate });
}

/** Runs in the page. Resolves with `performance.now()` once a frame with a match for the selector is painted. */
export function whenPainted(selector: string): Promise<number> {
  return new Promise((resolve) => {
    const look = (): void => {
      if (document.querySelector(selector)) setTimeout(() => resolve(performance.now()));
      else requestAnimationFrame(look);
    };
    requestAnimationFrame(look);
  });
}

export async function chooseFromMenu(page: Page, item: string): Promise<void> {
  await page.getByRole('button', { name: 'Menu' }).click();
  await page.getByRole('button', { name: item, exact: true }).click();
}
