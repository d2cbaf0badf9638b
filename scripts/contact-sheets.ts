// Photographs every bundled patience in the built app, and lays the pictures out on sheets to be looked at:
// npm run sheets -- [ID…] [--screens 390x780…] [--positions opening] [--language de]
import { mkdirSync } from 'node:fs';
import type { Page } from '@playwright/test';
import { Command, Option } from 'commander';
import { withApp } from '../bench/support/browser.ts';
import { samples, type Sample } from '../src/patience/layout/samples.test-support.ts';
import { showSample, settle } from './show-sample.ts';

const FOLDER = '.cache/sheets';
const SHEET = { width: 1960, height: 1960, gap: 6, caption: 16 };
/** How large a screen of each size is on a sheet. */
const SCALES: Record<string, number> = { '390x780': 0.6, '320x568': 0.62, '844x390': 0.45, '1280x800': 0.3 };

const command = new Command('contact-sheets')
  .argument('[ids...]', 'the games; all by default')
  .addOption(new Option('--screens <sizes...>').choices(Object.keys(SCALES)).default(Object.keys(SCALES)))
  .addOption(
    new Option('--positions <names...>').choices(['opening', 'tallest']).default(['opening', 'tallest']),
  )
  .option('--language <code>', 'the language of the app', 'en')
  .parse();
const { screens, positions, language } = command.opts<{
  screens: string[];
  positions: ('opening' | 'tallest')[];
  language: string;
}>();
const games = samples().filter(
  ({ opening }) => command.args.length === 0 || command.args.includes(opening.id),
);

interface Photo {
  readonly id: string;
  readonly jpeg: string;
}

function sizeOf(screen: string): { width: number; height: number } {
  const [width, height] = screen.split('x').map(Number);
  return { width, height };
}

async function photograph(page: Page, sample: Sample): Promise<Photo> {
  await showSample(page, sample);
  await settle(page);
  return { id: sample.id, jpeg: (await page.screenshot({ type: 'jpeg', quality: 85 })).toString('base64') };
}

async function printSheets(
  page: Page,
  name: string,
  screen: string,
  photos: readonly Photo[],
): Promise<void> {
  const { width, height } = sizeOf(screen);
  const scale = SCALES[screen];
  const columns = Math.floor(SHEET.width / (width * scale + SHEET.gap));
  const perSheet = columns * Math.floor(SHEET.height / (height * scale + SHEET.caption));
  await page.setViewportSize({ width: SHEET.width, height: 100 });
  for (let first = 0; first < photos.length; first += perSheet) {
    const figures = photos
      .slice(first, first + perSheet)
      .map(
        ({ id, jpeg }) =>
          `<div>${id}<br><img width="${width * scale}" src="data:image/jpeg;base64,${jpeg}"></div>`,
      );
    const style = `margin: 0; display: flex; flex-wrap: wrap; gap: 0 ${SHEET.gap}px; font: 13px/13px sans-serif`;
    await page.setContent(`<body style="${style}">${figures.join('')}</body>`);
    const path = `${FOLDER}/${screen}-${name}-${first / perSheet + 1}.png`;
    await page.screenshot({ path, fullPage: true });
    console.log(path);
  }
}

mkdirSync(FOLDER, { recursive: true });
await withApp(async (app) => {
  for (const screen of screens) {
    for (const position of positions) {
      const photos: Photo[] = [];
      const options = { viewport: sizeOf(screen), locale: language, reducedMotion: 'reduce' } as const;
      await app.inNewProfile(async (page) => {
        for (const game of games) photos.push(await photograph(page, game[position]));
      }, options);
      await app.inNewProfile((page) => printSheets(page, position, screen, photos));
    }
  }
});
