import { describe, expect, test } from 'vitest';
import { RANK_NAMES, printRank } from '../../core/cards.ts';
import { scene } from '../scene.test-support.ts';

const deal = (stockSettings, receiverSettings, b = '| |', stock = '7c 6c 5c 4c 3c 2c ac') =>
  scene(`[stock]; ${stockSettings}; [b x3]; face= up; ${receiverSettings}`, { stock, b });

describe('dealers', () => {
  test.each([
    ['Gebe_Mode= 1', 'AC 4C 7C | 2C 5C | 3C 6C'],
    ['Gebe_Mode= 2', 'AC | 2C | 3C'],
    ['take= draw 3', 'AC 2C 3C | 4C 5C 6C | 7C'],
  ])('%s', (settings, expected) =>
    expect(deal(settings, 'Gebe_Mode= 20').after('stock').show('b')).toBe(expected),
  );

  test('Gebe_Mode= 0 neither deals nor receives', () => {
    expect(deal('Gebe_Mode= 0', 'deal= one').moves).toEqual([]);
    expect(deal('', 'Gebe_Mode= 20, 0, 20').after('stock').show('b')).toBe('AC | | 2C');
  });

  test('dealing all stops at a round that places nothing', () => {
    const table = deal('deal= all', 'deal= one; max= 2').after('stock');
    expect([table.show('stock'), table.allows('stock')]).toEqual(['7c', false]);
  });

  test('a dealer that needs every pile filled says so', () => {
    expect(deal('deal= round-if-filled', 'deal= one', '9H | 9S |').refusal('stock')).toMatch(
      /Fill every empty pile/,
    );
    expect(deal('deal= round-if-filled', 'deal= one', '9H | 9S | 9D').allows('stock')).toBe(true);
  });
});

describe('receivers', () => {
  test.each([
    ['Gebe_Mode= 40', '9H KH | | KS 9S AC'],
    ['Gebe_Mode= 41', '9H KH | AC | KS 9S 2C'],
    ['deal= unless empty', '9H KH AC | | KS 9S 2C'],
    ['deal= unless empty or king-based', '9H KH AC | | KS 9S'],
  ])('%s', (settings, expected) =>
    expect(deal('', settings, '9H KH | | KS 9S').after('stock').show('b')).toBe(expected),
  );

  test.each(RANK_NAMES.map((_, index) => index + 1))(
    'one that is dealt rank %i sends two cards to the stock',
    (rank) => {
      const other = printRank((rank % 13) + 1);
      const table = scene(
        `[stock]; deal= none; [hand]; deal= round; [b x2]; face= up; Gebe_Mode= ${20 + rank}`,
        {
          hand: `2d ${other}s 3h 4h ${printRank(rank)}c`,
        },
      ).after('hand');
      expect(['b', 'stock', 'hand'].map(table.show)).toEqual([
        `${printRank(rank)}C | ${other}S`,
        '4h 3h',
        '2d',
      ]);
    },
  );
});

describe('redeals', () => {
  test('the cards come out again pile by pile, each from its base, and that click deals nothing', () => {
    const table = deal('REP_Mode= 1', 'deal= one', 'AC 2C | | 3C', '').after('stock');
    expect([table.show('stock'), table.show('b')]).toEqual(['3c 2c ac', '| |']);
  });

  test.each([
    ['REP_Mode= 0', 1],
    ['REP_Mode= 2', 5],
    ['redeals= unlimited', 20],
  ])('%s', (settings, clicks) => {
    let table = deal(settings, 'deal= one', '| |', 'ac');
    let count = 0;
    for (; count < 20 && table.allows('stock'); count++) table = table.after('stock');
    expect(count).toBe(clicks);
  });

  test('with nothing to take back there is no click', () => {
    expect(deal('redeals= unlimited', 'deal= one', '| |', '').moves).toEqual([]);
  });

  test('a redeal grows the draw once', () => {
    const table = scene('[stock]; take= draw 1; grow= 1; redeals= 3; [waste]', { waste: 'AC 2C 3C 4C' });
    expect(table.after('stock stock').show('waste')).toBe('AC 2C');
  });
});

describe('collect', () => {
  const table = (settings, b, fields = {}) => scene(`[b x3]; face= up; ${settings}`, { b }, fields);

  test('it gathers in the order of a redeal and deals in rounds, as often as it says', () => {
    const start = table('Coll_Mode= 2', 'AC 2C 3C 4C | | 5C');
    expect(start.after('collect').show('b')).toBe('AC 4C | 2C 5C | 3C');
    expect(start.after('collect collect').allows('collect')).toBe(false);
    expect(table('Coll_Mode= 0', 'AC 2C | |').moves).toEqual([]);
  });

  test.each([
    ['VISI_Mode= 2', 'ac 4c 7C | 2c 5C | 3c 6C', 2],
    ['VISI_Mode= 3', 'ac 4C 7C | 2c 5C | 3c 6C', 3],
    ['VISI_Mode= 2; gather= open', 'AC 4C 7C | 2C 5C | 3C 6C', 6],
  ])('under %s the cards lie as %s, and %i of them are paid for', (settings, expected, points) => {
    const start = table(`Coll_Mode= 1; POINT_SHOW= 1; ${settings}`, 'ac 2c 3c 4c 5c 6c 7C | |');
    expect([start.after('collect').show('b'), start.after('collect').status.score]).toEqual([
      expected,
      points,
    ]);
  });

  test('each pile has its own count', () => {
    expect(table('collect= 1, 2, 2', 'AC 2C 3C 4C | | 5C').after('collect collect').show('b')).toBe(
      'AC 4C | 2C 3C | 5C',
    );
  });

  test('it waits for the stock to be empty', () => {
    expect(
      scene('[stock]; deal= none; [b]; collect= 1', { stock: '2c', b: '3c' }).refusal('collect'),
    ).toMatch(/Use up the stock/);
  });

  test('packets fills one pile after the other', () => {
    expect(table('collect= 1; cards= 2; gather= packets', 'AC | 2C | 3C').after('collect').show('b')).toBe(
      'AC 2C | 3C |',
    );
  });

  test('home piles stay, and the gap comes right after them', () => {
    const rows = scene('[b x8]; shape= grid 4; face= up; ref= previous; home= two; collect= 1; gather= gap', {
      b: '2C | 3C | 9H | | 5D | 6D | 2S |',
    });
    expect(rows.after('collect').show('b')).toBe('2C | 3C | | 9H | | 5D | 6D | 2S');
  });

  test('a shuffle follows the seed in the state', () => {
    const cards = 'AC 2C 3C 4C 5C 6C 7C 8C 9C | |';
    const shuffled = (seed) =>
      table('collect= 1; gather= shuffle', cards, { seed }).after('collect').show('b');
    expect(shuffled(1)).toMatchInlineSnapshot(`"3C 9C 2C | 6C 8C AC | 7C 5C 4C"`);
    expect(shuffled(2)).not.toBe(shuffled(1));
  });
});

test('`gather= hidden` rebuilds the face-down part of the opening before it adds open cards', () => {
  const rules = '[tableau x3]; cards= 1, 4, 5; hidden= 0..2; collect= 1; gather= hidden';
  const gathered = (tableau) => scene(rules, { tableau }).after('collect').show('tableau');
  expect(gathered('AS 2S 3S 4S | 5S 6S | 7S 8S')).toBe('AS | 2s 4S 7S | 3s 5s 6S 8S');
  expect(gathered('AS 2S | 3S | 4S')).toBe('AS | 2s 4S | 3S');
});
