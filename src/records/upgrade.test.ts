import { expect, test } from 'vitest';
import { unwrap } from '../core/result.ts';
import { covers, edited } from './lineage.ts';
import { fromPreference } from './own-game.ts';
import { gameOf, recordWith, sample } from './records.test-support.ts';
import { openRecord, parseRecord } from './saved-game.ts';
import { upgradeRecord } from './upgrade.ts';

const CLASSIC = '[a x4]\ncards= 1\nLEER_Mode= 0\n[stock]\n[foundation x4]\n';

test('a record that today’s rules read as they were meant stays as it is', () => {
  const record = unwrap(parseRecord(sample('saved-game-1-patience.json')));
  expect(upgradeRecord(record)).toBe(record);
});

test('stored rules spell their old meaning out, in records of format 1 and own games only', () => {
  const old = recordWith({ format: 1, game: 'own-1', rules: CLASSIC });
  const spelt = CLASSIC.replace('= 0', '= any');
  expect([upgradeRecord(old).rules, upgradeRecord({ ...old, format: 2 }).rules]).toEqual([spelt, CLASSIC]);
  expect(fromPreference('own-game.a', { text: CLASSIC, savedAt: 1 })?.versions[0].text).toBe(spelt);
  expect(covers(edited(upgradeRecord(old), {}, { sitting: 'one', now: 1 }), old)).toBe(true);
});

test('a position with a field that used to be ignored still opens', () => {
  const record = unwrap(parseRecord(sample('saved-game-1-position.json')));
  const noted = { ...record, position: { ...record.position, note: 'from a book' } };
  expect([noted, upgradeRecord(noted)].map((one) => openRecord(one, gameOf(one)).ok)).toEqual([false, true]);
});
