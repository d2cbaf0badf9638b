// Photographs the built app on a desk and on two phones: npm run picture
import { withApp } from '../bench/support/browser.ts';
import { samples } from '../src/patience/layout/samples.test-support.ts';
import { settle, showSample } from './show-sample.ts';

const PATH = 'docs/images/table.jpg';
const SHOTS = [
  { id: 'bildergalerie', viewport: { width: 1180, height: 780 } },
  { id: 'klondike', viewport: { width: 390, height: 780 } },
  { id: 'pyramid', viewport: { width: 390, height: 780 } },
];
const GAP = 28;
const FRAME = 'border: 9px solid #15171a; border-radius: 30px; box-shadow: 0 6px 16px #0005';

const games = samples();

await withApp(async (app) => {
  const images: string[] = [];
  for (const { id, viewport } of SHOTS) {
    const sample = games.find(({ tallest }) => tallest.id === id)?.tallest;
    if (!sample) throw new Error(`No win is stored for ${id}.`);
    const photo = await app.inNewProfile(
      async (page) => {
        await showSample(page, sample);
        await page.getByRole('button', { name: 'Hint' }).waitFor();
        await settle(page);
        return page.screenshot();
      },
      { viewport, reducedMotion: 'reduce' },
    );
    images.push(`<img style="${FRAME}" src="data:image/png;base64,${photo.toString('base64')}">`);
  }
  await app.inNewProfile(async (page) => {
    const row = `display: flex; gap: ${GAP}px; width: max-content; margin: 0; padding: ${GAP}px; background: #efe7d4`;
    await page.setContent(`<body style="${row}">${images.join('')}</body>`);
    await page.locator('body').screenshot({ path: PATH, quality: 88 });
  });
});
console.log(PATH);
