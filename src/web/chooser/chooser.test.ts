import { readFileSync } from 'node:fs';
import { describe, expect, test } from 'vitest';
import { bundledPatiences } from '../../games/patiences.test-support.ts';
import { FAMILIES } from './families.ts';
import { oddsOf } from './figures.ts';
import figures from './figures.json';
import { listingOf } from './listing.ts';
import { idOf, shelve } from './shelves.ts';

const GAMES = [...bundledPatiences()];
const bundled = GAMES.filter(([id]) => !id.includes(':')).map(([id, game]) => listingOf(id, game.rules));

describe('shelves', () => {
  const shelves = (collection) =>
    Object.fromEntries(
      shelve({ bundled, own: [], played: [], isFavourite: () => false, ...collection }, () => 0).map(
        ({ name, entries }) => [name, entries.map(idOf)],
      ),
    );

  test('every game stands in one family', () => {
    expect(Object.keys(shelves({}))).toEqual(FAMILIES);
    expect(Object.values(shelves({})).flat().sort()).toEqual(bundled.map(({ id }) => id).sort());
    expect(shelves({}).spider[0]).toBe('spider');
  });

  test('recent games come once each, and those that are gone are left out', () => {
    const played = ['golf', 'spider:one-suit', 'golf', 'cameronne', 'lost-game'].map((game) => ({ game }));
    expect(shelves({ played }).recent).toEqual(['golf', 'spider:one-suit']);
  });
});

describe('figures', () => {
  test('every game and variant has them, and the deal that they call winnable is the stored win', () => {
    const wins = JSON.parse(readFileSync('test-data/wins.json', 'utf8'));
    expect(GAMES.map(([id]) => figures[id]?.winnableDeal)).toEqual(GAMES.map(([id]) => wins[id].deal));
  });

  test.each([
    [{ won: 50, fairWins: 20 }, 'easy'],
    [{ won: 50, fairWins: 10 }, 'medium'],
    [{ won: 50, fairWins: 3 }, 'hard'],
    [{ won: 50, fairWins: 0 }, 'veryHard'],
    [{ won: 2, fairWins: 1 }, 'hardlyEver'],
  ])('%o of 50 and 25 deals is %s', (counts, odds) => {
    expect(oddsOf({ deals: 50, fairDeals: 25, ...counts })).toBe(odds);
  });
});
