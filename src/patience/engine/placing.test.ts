import { describe, expect, test } from 'vitest';
import { ALL_FACES, printFace, printRank } from '../../core/cards.ts';
import { scene } from '../scene.test-support.ts';

const CARDS = ALL_FACES.map(printFace);
const RANKS = Array.from({ length: 13 }, (_, index) => printRank(index + 1));
const SOURCE = '[a]; face= up; count= never; take= any';
const table = (settings, target, packet, fields = {}) =>
  scene(`decks= 2; ${SOURCE}; [b]; face= up; ${settings}`, { a: packet, b: target }, fields);
const takes = (settings, target, packet) => {
  const count = packet.split(' ').length;
  return table(settings, target, packet).allows(count === 1 ? 'a-b' : `a-b:${count}`);
};

/** Every card that the target takes, offered from one pile that gives any of its cards. */
function taken(settings, target, { game = '', fields = {} } = {}) {
  const rules = `decks= 2; ${game}; [a]; face= up; count= never; take= one; [b]; face= up; ${settings}`;
  const { moves } = scene(rules, { a: CARDS.join(' '), b: target }, fields);
  return CARDS.filter((_, index) => moves.includes(index === 51 ? 'a-b' : `a@${index + 1}-b`)).join(' ');
}
const ranksTaken = (settings, target, options = undefined) =>
  taken(`suit= spades; ${settings}`, target, options).replaceAll('S', '');

describe('suit', () => {
  test.each([
    ['ADD_F_Mode= 0', '6S'],
    ['ADD_F_Mode= 1', '6H 6D'],
    ['ADD_F_Mode= 2', '6C 6S'],
    ['ADD_F_Mode= 3', '6H 6D'],
    ['ADD_F_Mode= 4', '6C'],
    ['ADD_F_Mode= 5', '6S'],
    ['ADD_F_Mode= 6', '6H'],
    ['ADD_F_Mode= 7', '6D'],
    ['ADD_F_Mode= 8', '6C 6S 6H 6D'],
    ['suit= colour', '6C 6S'],
    ['suit= other', '6C 6H 6D'],
  ])('%s on the five of spades', (settings, expected) => expect(taken(settings, '5S')).toBe(expected));

  test.each([
    ['ADD_F_Mode= 1', '6C 6S'],
    ['ADD_F_Mode= 2', '6C 6S'],
    ['ADD_F_Mode= 3', '6H 6D'],
    ['ADD_F_Mode= 5', '6S'],
    ['suit= colour', '6H 6D'],
  ])('%s on the five of hearts', (settings, expected) => expect(taken(settings, '5H')).toBe(expected));
});

describe('rank and carry', () => {
  test.each([
    ['ADD_W_Mode= 0', '5S', '6'],
    ['ADD_W_Mode= 1', '5S', '4'],
    ['ADD_W_Mode= 2', '5S', '4 6'],
    ['ADD_W_Mode= 3', '5S', RANKS.join(' ')],
    ...RANKS.map((rank, index) => [`ADD_W_Mode= ${index + 4}`, '5S', rank]),
    ['ADD_W_Mode= 17', '9H 5S', '5 9'],
    ['ADD_W_Mode= 18', '9H 5S', 'A 2 3 4 6 7 8 10 J Q K'],
    ['rank= same', '5H', '5'],
    ['rank= lower', '4H', 'A 2 3'],
    ['rank= same or suited', '4H', '4'],
    ['rank= same or suited', '4S', RANKS.join(' ')],
    ['rank= sum 13', '4H', '9'],
    ['rank= either; step= 3', '5S', '2 8'],
    ['rank= either; ADD_C_Mode= 0', 'KS', 'Q'],
    ['rank= either; ADD_C_Mode= 1', 'KS', 'A Q'],
    ['rank= either; ADD_C_Mode= 1', 'AS', '2 K'],
    ['rank= either; ADD_C_Mode= 2', 'KS', 'A Q'],
    ['rank= either; ADD_C_Mode= 3', 'KS', 'Q'],
    ['rank= either; ADD_C_Mode= 4', 'KS', 'A Q'],
    ['ADD_C_Mode= 5', '8S', '3'],
    ['ADD_C_Mode= 5', 'KS', ''],
    ['ADD_C_Mode= 6', 'AS', '7'],
    ['ADD_C_Mode= 6', 'KS', ''],
  ])('%s on %s', (settings, target, expected) => expect(ranksTaken(settings, target)).toBe(expected));

  test('the order of the pack decides what is next', () => {
    expect(ranksTaken('rank= either', 'KS', { game: 'ranks= two..ace' })).toBe('A Q');
    expect(ranksTaken('rank= either', '2S', { game: 'ranks= two..ace' })).toBe('3');
  });

  test('a numbered pile steps by its number, round the corner', () => {
    const { moves } = scene(
      '[a]; face= up; take= one; count= never; [b x3]; face= up; suit= any; ADD_C_Mode= 7',
      {
        a: 'KH AH 2H 9D',
        b: 'QC | QS | QD',
      },
    );
    expect(moves).toEqual(['a@1-b1', 'a@2-b2', 'a@3-b3']);
  });

  test('the circle is cut below the base rank', () => {
    const fields = { base: '5' };
    expect(ranksTaken('rank= either; carry= base; empty= base', '5S', { fields })).toBe('6');
    expect(ranksTaken('rank= either; carry= base; empty= base', 'KS', { fields })).toBe('A Q');
  });

  test('the first play onto a card fixes a one-way group', () => {
    const start = scene('[a]; face= up; take= one; count= never; [b x2]; face= up; rank= one-way', {
      a: '4S 6S 8H 10H 2C',
      b: '5S | 9H',
    });
    expect(start.moves).toEqual(['a@1-b1', 'a@2-b1', 'a@3-b2', 'a@4-b2']);
    expect(start.after('a@1-b1').moves).toEqual(['a@2-b2']);
    expect(start.after('a@2-b1').moves).toEqual(['a@3-b2']);
  });

  test.each([3, 4])('under ADD_C_Mode= %i the old top leads and the packet lands reversed', (code) => {
    const settings = `count= many; ADD_C_Mode= ${code}`;
    expect(table(settings, '5S', '7S 6S').after('a-b:2').show('b')).toBe('5S 6S 7S');
    expect(takes(settings, '5S', '6S 7S')).toBe(false);
    expect(table(settings, '', '7S 6S').after('a-b:2').show('b')).toBe('7S 6S');
  });

  test('only the lead is tested', () => expect(takes('count= many', '5S', '6S KH 2D')).toBe(true));
});

describe('count', () => {
  test.each([
    [0, [true, false, true, false]],
    [1, [true, true, true, true]],
    [2, [false, false, true, false]],
    [3, [false, false, false, false]],
    [4, [true, true, true, true]],
  ])('ADD_A_Mode= %i', (code, expected) => {
    const offers = ['5S', ''].flatMap((target) =>
      ['6S', '6S 7S'].map((packet) => takes(`ADD_A_Mode= ${code}`, target, packet)),
    );
    expect(offers).toEqual(expected);
  });

  test('max', () => {
    expect(['6S', '6S 7S'].map((packet) => takes('count= many; max= 2', '5S', packet))).toEqual([
      true,
      false,
    ]);
  });
});

describe('the obsolete ADD_Mode', () => {
  test.each([
    [1, 'KS', ''],
    [6, '5S', '4H 4D'],
    [19, 'KS', 'AS QS'],
    [33, '5S', '4S'],
    [34, '5S', '6S'],
    [37, 'KS', 'AS'],
    [43, '9S', '3C 3S 3H 3D'],
    [54, 'QS', 'JC JS JH JD'],
    [55, 'JS', 'QC QS QH QD'],
    [56, '', '6C 6S 6H 6D'],
    [57, 'AS', 'KS'],
    [2000, '5S', ''],
    [2001, '', ''],
  ])('%i on "%s"', (code, target, expected) => expect(taken(`ADD_Mode= ${code}`, target)).toBe(expected));
});

describe('empty', () => {
  test.each([
    ['LEER_Mode= 0', CARDS.join(' ')],
    ['LEER_Mode= 2', 'KC KS KH KD'],
    ['LEER_Mode= 3', 'AC AS AH AD'],
    ...'5C 6C 5S 6S 5H 6H 5D 6D QC QS QH QD'
      .split(' ')
      .map((card, index) => [`LEER_Mode= ${index + 8}`, card]),
    ['LEER_Mode= 100', ''],
    ['empty= none', ''],
    ['empty= 2 or 9H', '2C 2S 2H 9H 2D'],
    ['empty= king; suit= red', 'KH KD'],
    ['rank= seven', '7C 7S 7H 7D'],
    ['empty= none; home= two; suit= red; from= stock', '2C 2S 2H 2D'],
  ])('%s', (settings, expected) => expect(taken(settings, '')).toBe(expected));

  test('a rank may lead a packet, a card comes alone', () => {
    const offered = (empty) => takes(`count= many; empty= ${empty}`, '', 'KH 2S');
    expect(['any', 'king', 'KH', 'single'].map(offered)).toEqual([true, true, false, false]);
  });

  test.each([
    ['LEER_Mode= 0', '2S 9H KD', '2S 9H KD'],
    ['LEER_Mode= 1', '2S 9H KD', 'KD 9H 2S'],
    ['LEER_Mode= 2', 'KD 9H 2S', 'KD 9H 2S'],
  ])('%s takes a packet although the pile is built one card at a time', (setting, packet, expected) => {
    expect(table(`count= one; ${setting}`, '', packet).after('a-b:3').show('b')).toBe(expected);
    expect(table(`count= none; ${setting}`, '', packet).allows('a-b:3')).toBe(false);
  });

  test('the words for those codes leave it to “count”', () => {
    expect(table('count= one; empty= any or king', '', 'KD 9H 2S').allows('a-b:3')).toBe(false);
  });

  test('LEER_Mode= 1 reverses the packet', () => {
    expect(table('count= many; LEER_Mode= 1', '', '2S 9H KD').after('a-b:3').show('b')).toBe('KD 9H 2S');
  });

  const rising = RANKS.map((rank) => `${rank}S`);
  const fromTwo = [...rising.slice(1), 'AS'];
  const suits = {
    kingToAce: rising.toReversed(),
    aceToTwo: fromTwo.toReversed(),
    aceToKing: rising,
    twoToAce: fromTwo,
    fromSix: [...rising.slice(5), ...rising.slice(0, 5)],
    mixed: rising.toReversed().with(4, '9H'),
    swapped: rising.with(4, '6S').with(5, '5S'),
    short: rising.toReversed().slice(0, 12),
  };
  test.each([
    ['LEER_Mode= 4', 'kingToAce'],
    ['LEER_Mode= 5', 'aceToTwo'],
    ['LEER_Mode= 6', 'aceToKing'],
    ['LEER_Mode= 7', 'twoToAce'],
    ['LEER_Mode= 4; suit= any', 'kingToAce mixed'],
    ['LEER_Mode= 4; count= none', 'kingToAce'],
    ['LEER_Mode= 4; count= never', ''],
    ['empty= full-run', 'kingToAce aceToTwo aceToKing twoToAce fromSix'],
  ])('%s', (settings, expected) => {
    expect(
      Object.keys(suits)
        .filter((name) => takes(settings, '', suits[name].join(' ')))
        .join(' '),
    ).toBe(expected);
  });

  test('the first card played fixes the base rank, and `last` is the rank before it', () => {
    const start = scene(
      '[a]; face= up; take= one; count= never; [b x2]; face= up; empty= base; [c]; empty= last',
      {
        a: 'AH KD 7C AS',
      },
    );
    expect(start.moves.filter((move) => move.endsWith('b2'))).toHaveLength(4);
    expect(start.after('a-b1').moves).toEqual(['a@1-b2', 'a@2-c']);
  });
});

describe('from', () => {
  test('it names the groups that may play here, for the pile or for one alternative of empty', () => {
    const moves = (settings) =>
      scene(
        `[a]; face= up; take= top; count= never; [c]; face= up; take= top; count= never; [b]; ${settings}`,
        {
          a: 'KS',
          c: 'KH',
        },
      ).moves;
    expect(moves('from= c')).toEqual(['c-b']);
    expect(moves('empty= any from a')).toEqual(['a-b']);
    expect(moves('empty= any from a or king')).toEqual(['a-b', 'c-b']);
  });

  test('right counts occupied piles', () => {
    const { moves } = scene(
      '[a x6]; face= up; take= top; suit= any; rank= any; empty= vanish; from= right 1 3',
      {
        a: '2C | | 3C | 4C | | 5C',
      },
    );
    expect(moves).toEqual(['a3-a1', 'a4-a3', 'a6-a1', 'a6-a4']);
  });
});

describe('ref and home', () => {
  test('present looks at the pile before, also when the pile is empty', () => {
    const { moves } = scene(
      '[a]; face= up; take= one; count= never; [b x3]; face= up; ref= previous; rank= absent, present*2',
      {
        a: '9H 4H 5C 4S 2D',
        b: '5S 9S | 5H |',
      },
    );
    expect(moves).toEqual(['a@1-b2', 'a@3-b3', 'a@4-b1']);
  });

  test('a gap takes what fits the pile before, and the first of a row its home rank', () => {
    const { moves } = scene(
      '[a x6]; shape= grid 3; face= up; take= top; count= none; ref= previous; empty= fit; home= two',
      {
        a: '5S | | 2H | | | 6S',
      },
    );
    expect(moves).toEqual(['a3-a4', 'a6-a2']);
  });

  test('a pile with a home rank builds only when it is home', () => {
    expect(['2S', '3S'].map((target) => taken('home= two', target))).toEqual(['3S', '']);
  });
});

test('rank= none builds nothing, and leaves the empty pile to `empty` and `count`', () => {
  expect(taken('suit= any; rank= none', '7H')).toBe('');
  expect(takes('rank= none; count= many', '', '2S 9H')).toBe(true);
  expect(taken('rank= none; empty= king', '')).toBe('KC KS KH KD');
});
