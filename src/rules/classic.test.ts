import { describe, expect, test } from 'vitest';
import { faultsOf, file, pilesWith, pileWith, rulesOf } from './rules.test-support.ts';

const RANKS = 'A, 2, 3, 4, 5, 6, 7, 8, 9, 10, J, Q, K';
const RUNS =
  'same up, same down, same either, same, alternate up, alternate down, alternate either, alternate';

/** A mode, its readable key, its first code, and the words for that code and those after it. */
const CODES: [string, string, number, string][] = [
  ['OVL', 'spread', 0, 'none, down, left, up, right, down-left, up-left, down-right, up-right'],
  ['VISI', 'face', 0, 'down, up, top, striped'],
  ['SUB', 'take', 0, 'none, any, top, all, one, cells, cells+1'],
  ['SUB', 'take', 101, 'draw 1, draw 2, draw 3'],
  ['CONT', 'run', 0, `any, ${RUNS}, ${RUNS.replaceAll(',', ' wrap,')} wrap`],
  ['ADD_F', 'suit', 0, 'same, alternate, black, red, clubs, spades, hearts, diamonds, any'],
  ['ADD_W', 'rank', 0, `up, down, either, any, ${RANKS}, present, absent`],
  ['ADD_C', 'carry', 0, 'stop, wrap, wrap, reverse, reverse wrap, double, halve, numbered'],
  ['ADD_A', 'count', 0, 'one, many, none, never, many'],
  ['ZUG', 'preset', 0, `none, ${RANKS}`],
  ['ZUG', 'preset', 15, 'same, until-king'],
  ['ZUG', 'preset', 100, 'AC, 2C'],
  ['ZUG', 'preset', 112, 'KC, AS'],
  ['ZUG', 'preset', 138, 'KH, AD'],
  ['ZUG', 'preset', 151, 'KD'],
  [
    'LEER',
    'empty',
    0,
    'any packets, reverse packets, king packets, ace, king-to-ace, ace-to-two, ace-to-king, two-to-ace',
  ],
  ['LEER', 'empty', 8, '5C, 6C, 5S, 6S, 5H, 6H, 5D, 6D, QC, QS, QH, QD'],
  ['LEER', 'empty', 100, 'vanish'],
  ['REP', 'redeals', 0, '0, 1, 2'],
  ['AUTO', 'auto', 0, 'off, always, started, directed, safe'],
  ['FERTIG', 'goal', 0, 'none, empty'],
  ['ERG', 'refill', 0, 'none, stock'],
  ['POINT_ADD', 'score-in', -1, '-1, 0, +1'],
  ['POINT_SUB', 'score-out', -1, '-1, 0, +1'],
  ['POINT_SHOW', 'score-show', -1, '-1, 0, +1'],
  ['TEST', 'test', -1, 'on, off, on, on'],
  ['ADD_ACTION', 'fetch', 0, `next, ${RANKS}`],
  ['ADD_ACTION', 'fetch', 15, 'same'],
  ['Gebe', 'deal', 0, 'none, all, round'],
  ['Gebe', 'deal', 20, `one, ${RANKS}`],
  ['Gebe', 'deal', 40, 'unless empty or king, unless king'],
  ['Coll', 'collect', 0, '0, 1, 2'],
];

test.each(CODES)('%s_Mode spells “%s”, from code %i', (mode, key, first, list) => {
  const meaning = (setting: string) =>
    rulesOf(file(`[first]; cards= 1; [sample]; cards= 1; ${setting}; [stock]; deal= none`)).piles[1];
  list.split(', ').forEach((words, index) => {
    const expected = meaning(`${key}= ${words}`);
    expect(meaning(`${mode}_Mode= ${first + index}`)).toEqual(expected);
    expect(meaning(`${mode.toLowerCase()}= ${first + index}`)).toEqual(expected);
  });
});

test('a number is a code on a classic key and itself on a readable one', () => {
  expect(pileWith('LEER_Mode= 2').empty).toEqual([{ kind: 'rank', rank: 13, packets: true }]);
  expect(pileWith('empty= 2').empty).toEqual([{ kind: 'rank', rank: 2 }]);
  expect(pileWith('auto= 4; test= 0')).toMatchObject({ auto: 'safe', test: false });
  expect(faultsOf('[stock]; take= 2')).toEqual(['2:7 codeOnReadableKey']);
});

test('a classic key takes words, ranges of codes and alternatives', () => {
  expect(pileWith('SUB_Mode= supermove').take).toEqual([{ kind: 'supermove' }]);
  expect(pileWith('SUB= 2 or draw 3').take).toEqual([{ kind: 'top' }, { kind: 'draw', count: 3 }]);
  expect(pileWith('OVL= 4 3').spread).toEqual({ direction: 'right', limit: 3 });
  expect(pilesWith('VISI= 2..0', 'a x3').map((pile) => pile.face)).toEqual(['top', 'up', 'down']);
  expect(pilesWith('ADD_W= K..A', 'a x2').map((pile) => pile.rank)).toEqual([
    [{ kind: 'fixed', rank: 13 }],
    [{ kind: 'fixed', rank: 1 }],
  ]);
});

test.each(['OVL', 'VISI', 'SUB', 'CONT', 'ADD'])('an unknown code on %s warns and acts as 0', (mode) => {
  for (const code of [77, -1]) {
    expect(pileWith(`${mode}= ${code}`, 'tableau')).toEqual(pileWith(`${mode}= 0`, 'tableau'));
    expect(faultsOf(`[stock]; ${mode}= ${code}`)).toContain(`2:${mode.length + 3} codeActsAsZero`);
  }
});

test.each(
  'ADD_F= 9, ADD_W= 19, ADD_C= 8, ADD_A= 5, ZUG= 14, ZUG= 152, LEER= 20, AUTO= 5, FERTIG= 2, ERG= 2, ADD_ACTION= 14, Gebe= 3, Gebe= 34'.split(
    ', ',
  ),
)('%s is an error', (setting) => {
  expect(faultsOf(`[stock]; ${setting}`)).toEqual([`2:${setting.indexOf('=') + 3} unknownCode`]);
});

describe('the obsolete ADD_Mode', () => {
  const upTo = (first: number, last: number) => Array.from({ length: last - first + 1 }, (_, n) => first + n);
  const expansions = [
    [0, 8, 3, 2, 4],
    ...upTo(0, 31).map((n) => [n + 1, (n >> 2) & 1, n & 3, n >> 4, (n >> 3) & 1]),
    ...upTo(0, 5).map((n) => [33 + n, 0, [1, 0, 2][n % 3], n < 3 ? 3 : 4, 1]),
    ...upTo(41, 53).map((n) => [n, 8, n - 37, 2, 0]),
    [54, 8, 3, 5, 0],
    [55, 8, 3, 6, 0],
    [2000, 8, 3, 2, 2],
    [2001, 8, 3, 2, 3],
  ];

  test.each(expansions)('%i is F %i, W %i, C %i, A %i', (code, f, w, c, a) => {
    expect(pileWith(`ADD_Mode= ${code}`)).toEqual(
      pileWith(`ADD_F= ${f}; ADD_W= ${w}; ADD_C= ${c}; ADD_A= ${a}`),
    );
  });

  test('56 and 57 start from a six and a five, unless the group says otherwise', () => {
    expect(pileWith('ADD= 56', 'foundation')).toEqual(pileWith('empty= six', 'foundation'));
    expect(pileWith('ADD= 57')).toEqual(pileWith('rank= down; carry= wrap; empty= five'));
    expect(pileWith('LEER= 9; ADD= 56')).toEqual(pileWith('empty= 6C'));
    expect(pileWith('ADD= 56; LEER= 9')).toEqual(pileWith('empty= 6C'));
    expect(pileWith('ADD= 56; ADD= 1')).toEqual(pileWith(''));
  });

  test('it loads with a note, and the later line wins', () => {
    expect(faultsOf('[stock]; ADD_Mode= 1')).toEqual(['2:1 obsoleteAdd']);
    expect(pileWith('suit= red; ADD= 2; count= many')).toMatchObject({ suit: 'same', count: 'many' });
  });

  test('its absence is not code 0', () => {
    expect(pileWith('')).not.toEqual(pileWith('ADD= 0'));
  });
});
