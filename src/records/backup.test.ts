import { expect, test } from 'vitest';
import { unwrap } from '../core/result.ts';
import { parseBackup } from './backup.ts';
import { sample } from './records.test-support.ts';

const backup = sample('backup-1.jsonl');

test('a backup of format 1 still opens', () => {
  const { records, preferences, damaged } = unwrap(parseBackup(backup));
  expect(records.map(({ game }) => game)).toEqual([
    'klondike:draw-three',
    'freecell',
    'vingt-et-un',
    'cameronne',
  ]);
  expect([preferences, damaged]).toEqual([{ felt: 'wine', fourColours: true }, 0]);
});

test('a byte-order mark, CRLF and empty lines change nothing', () => {
  expect(parseBackup(`\uFEFF${backup.replaceAll('\n', '\r\n\r\n')}`)).toEqual(parseBackup(backup));
});

test('one damaged game does not take the others with it', () => {
  const { records, damaged } = unwrap(parseBackup(backup.replace('"game":"freecell"', '"game":free')));
  expect([records.length, damaged]).toEqual([3, 1]);
});

test('a backup that is cut off gives the games before the cut, and counts the rest', () => {
  const { records, damaged } = unwrap(parseBackup(backup.slice(0, backup.indexOf('"game":"freecell"'))));
  expect([records.length, damaged]).toEqual([1, 3]);
});

test.each([
  ['', 'records:notABackup'],
  [sample('saved-game-1-cameronne.json'), 'records:notABackup'],
  ['{"backup":"spieltisch","format":3}', 'records:tooNew'],
])('another file is refused (%#)', (text, code) => {
  expect(parseBackup(text)).toMatchObject({ error: [{ code }] });
});

test.each([
  ['not JSON', (text) => text.replace('"felt":"wine"', '"felt":wine')],
  ['no object', (text) => text.replace(/"preferences":.*\}\}/, '"preferences":7}')],
  ['gone with the heading', (text) => text.slice(text.indexOf('\n') + 1)],
])('settings that are %s cost no game', (_, damage) => {
  const { records, preferences, damaged } = unwrap(parseBackup(damage(backup)));
  expect([records.length, preferences, damaged]).toEqual([4, undefined, 0]);
});

test('a record of a later format is told from a damaged one', () => {
  const { records, damaged, tooNew } = unwrap(parseBackup(backup.replace('\n{"format":1', '\n{"format":3')));
  expect([records.length, damaged, tooNew]).toEqual([3, 0, 1]);
});

test('the own games among the preferences of format 1 become own games', () => {
  const { ownGames, preferences } = unwrap(parseBackup(sample('4949f04/backup.jsonl')));
  expect(ownGames.map(({ versions }) => versions[0].text.split('\n')[0]).sort()).toEqual([
    'name= Half written',
    'name= Lighthouse',
  ]);
  expect(Object.keys(preferences).sort()).toEqual(['autoplay', 'favourites', 'felt', 'motion', 'sound']);
});
