import { expect, test } from 'vitest';
import { seedFromText } from '../core/random.ts';
import { unwrap } from '../core/result.ts';
import { loadGame } from './bundled.ts';
import fixed from './daily-deals.json';
import { dailyDeal } from './daily-deals.ts';
import { solve } from './thinking.ts';

test.each([
  ['bildergalerie', 20270101, 20270101],
  ['klondike', 20270101, 20270101],
  ['freecell', 20270328, 20270328],
  ['bildergalerie', 20270615, 120270615],
])('%s on %i is deal %i, and can be won', (id, day, deal) => {
  expect(dailyDeal(id, day)).toEqual({ deal, winnable: true });
  const game = unwrap(loadGame(id));
  expect(solve(game, game.start(deal), { nodes: 400_000 }).verdict).toBe('winnable');
});

test('any other game or day has the number of its date, and no promise', () => {
  for (const [game, day] of [
    ['golf', 20270101],
    ['klondike', 20251231],
    ['klondike', 20990101],
  ] as const) {
    expect(dailyDeal(game, day)).toEqual({ deal: day, winnable: false });
  }
});

test('the days up to the end of 2030 never change', () => {
  const games = ['freecell', 'klondike', 'bildergalerie', 'spider:one-suit'];
  const days = games.map((game) => fixed.choices[game].slice(0, 1826));
  expect([fixed.firstDay, seedFromText(days.join())]).toEqual([20260101, 134748327]);
});
