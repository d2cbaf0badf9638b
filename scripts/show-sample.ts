// Puts a position on the table of the built app, for a picture or a measurement.
import type { Page } from '@playwright/test';
import { unwrap } from '../src/core/result.ts';
import type { Sample } from '../src/patience/layout/samples.test-support.ts';
import { packLink } from '../src/records/link.ts';
import { newRecord, type GameRecord } from '../src/records/record.ts';

export async function showSample(page: Page, { id, game, deal, moves }: Sample): Promise<void> {
  const opening = { game: id, title: game.rules.name as GameRecord['title'], rules: game.text, deal };
  const record = { ...newRecord(opening, crypto.randomUUID(), 0), moves: [...moves], cursor: moves.length };
  const address = moves.length > 0 ? `#/link/${unwrap(await packLink(record))}` : `#/play/${id}/${deal}`;
  if (page.url() === 'about:blank') {
    await page.addInitScript(() => localStorage.setItem('spieltisch.autoplay', 'false'));
    await page.goto('#/about');
  }
  await page.evaluate(async (hash) => {
    const shown = (): unknown => document.querySelector('[data-record]')?.getAttribute('data-record');
    const before = shown();
    location.hash = hash;
    while (!shown() || shown() === before || !document.querySelector('[data-pile][aria-label]')) {
      await new Promise(requestAnimationFrame);
    }
  }, address);
}

/** Waits until the pictures of the cards have come. */
export async function settle(page: Page): Promise<void> {
  await page.evaluate(async () => {
    await new Promise((resolve) => requestAnimationFrame(() => setTimeout(resolve)));
    const styles = [...document.querySelectorAll<SVGElement>('.card')].map(
      ({ style }) => style.backgroundImage,
    );
    const pictures = new Set(styles.flatMap((style) => /"(.*)"/.exec(style)?.[1] ?? []));
    await Promise.all([...pictures].map((src) => Object.assign(new Image(), { src }).decode()));
  });
}
