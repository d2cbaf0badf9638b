import { clickPile, expect, test } from './support.ts';

test('sound comes back after the system has interrupted it', async ({ page }) => {
  await page.addInitScript(() => {
    const { start } = AudioBufferSourceNode.prototype;
    window.heard = [];
    AudioBufferSourceNode.prototype.start = function () {
      window.speakers = this.context;
      window.heard.push(this.context.state);
      start.call(this);
    };
  });
  const hearMove = () =>
    expect(async () => {
      await page.evaluate(() => (window.heard = []));
      await clickPile(page, 'stock');
      await expect.poll(() => page.evaluate(() => window.heard), { timeout: 2000 }).toContain('running');
    }).toPass({ timeout: 20_000 });

  await page.goto('./#/play/klondike/7');
  await hearMove();
  await page.evaluate(() => window.speakers.suspend());
  await hearMove();
});
