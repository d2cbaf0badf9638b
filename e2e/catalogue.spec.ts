import { readdirSync } from 'node:fs';
import { unwrap } from '../src/core/result.ts';
import { parseRules } from '../src/rules/parse.ts';
import { button, expect, LANDSCAPE, PHONE, ruleFile, test, useSettings } from './support.ts';

const IDS = readdirSync('games').flatMap((file) => file.match(/^.*(?=\.patience$)/) ?? []);

/** Deals a game by changing the address, and measures its piles once they are there. Runs in the page. */
async function measurePiles(id) {
  const shown = () => document.querySelector('[data-record]')?.getAttribute('data-record');
  const frame = () => new Promise(requestAnimationFrame);
  const before = shown();
  location.hash = `#/play/${id}/1`;
  while (!shown() || shown() === before || !document.querySelector('[data-pile]')) await frame();
  await frame();
  const piles = [...document.querySelectorAll<HTMLElement>('[data-pile]')];
  const [left, top, width, height] = ['left', 'top', 'width', 'height'].map((name) =>
    parseFloat(document.documentElement.style.getPropertyValue(`--free-${name}`)),
  );
  return {
    free: new DOMRect(left, top, width, height).toJSON(),
    table: piles[0].closest('.table').getBoundingClientRect().toJSON(),
    piles: piles.map((pile) => ({ name: pile.dataset.pile, ...pile.getBoundingClientRect().toJSON() })),
  };
}

const overlap = (a, b) => a.left < b.right && b.left < a.right && a.top < b.bottom && b.top < a.bottom;
const within = (a, b) => a.left >= b.left && a.right <= b.right && a.top >= b.top && a.bottom <= b.bottom;

function faultsOf(rules, { table, piles, free }, screen) {
  const isTiered = (pile) => ['pyramid', 'peaks'].includes(rules.groups[pile.group].shape.kind);
  const meant = (one, other) => isTiered(one) && one.group === other.group;
  return piles.flatMap((pile, index) => [
    ...(within(pile, table) && within(pile, screen) ? [] : [`${pile.name} is off the table`]),
    ...(overlap(pile, free) ? [`${pile.name} lies where notices go`] : []),
    ...(pile.width >= 24 ? [] : [`${pile.name} is too small to tap`]),
    ...piles
      .slice(0, index)
      .filter((other, before) => overlap(pile, other) && !meant(rules.piles[index], rules.piles[before]))
      .map((other) => `${pile.name} lies over ${other.name}`),
  ]);
}

for (const viewport of [PHONE, { width: 1280, height: 800 }]) {
  test(`at ${viewport.width}×${viewport.height} no pile of any game is off the screen, over another or under notices`, async ({
    page,
  }) => {
    await page.setViewportSize(viewport);
    await useSettings(page, { motion: 'reduced', autoplay: false });
    await page.goto('./');
    const screen = { left: 0, top: 0, right: viewport.width, bottom: viewport.height };
    const faults = [];
    for (const id of IDS) {
      const rules = unwrap(parseRules(ruleFile(id)));
      const measured = await page.evaluate(measurePiles, id);
      expect(measured.piles.map(({ name }) => name)).toEqual(rules.piles.map(({ name }) => name));
      if (!(measured.free.height >= 44) || !within(measured.free, measured.table))
        faults.push(`${id}: no free felt`);
      faults.push(...faultsOf(rules, measured, screen).map((fault) => `${id}: ${fault}`));
    }
    expect(faults).toEqual([]);
  });
}

for (const viewport of [{ width: 320, height: 568 }, LANDSCAPE]) {
  test(`at ${viewport.width}×${viewport.height} a notice and a hint keep off the cards of crowded tables`, async ({
    page,
  }) => {
    await page.setViewportSize(viewport);
    await useSettings(page, { motion: 'reduced', autoplay: false, language: 'de' });
    const boxes = (selector) =>
      page.locator(selector).evaluateAll((all) => all.map((one) => one.getBoundingClientRect().toJSON()));
    const covered = async (selector) => {
      await expect(page.locator(selector)).toBeVisible();
      const [[text], piles] = [await boxes(selector), await boxes('[data-pile]')];
      return piles.filter((pile) => overlap(pile, text));
    };
    for (const [id, refusing] of [
      ['accordion', 'row1'],
      ['forty-and-eight', 'waste'],
    ]) {
      await page.goto(`#/play/${id}/1`);
      await page.locator(`[data-pile="${refusing}"]`).click();
      expect(await covered('aside'), id).toEqual([]);
      await button(page, 'Tipp').click();
      expect(await covered('.hint'), id).toEqual([]);
    }
  });
}
