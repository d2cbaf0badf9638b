import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { asAdmitted } from './admission.ts';
import { absorb, covers, edited, findStage, joinStages } from './lineage.ts';
import { attemptOf } from './record.ts';
import { recordWith, resultWith } from './records.test-support.ts';

const line = (text: string, cursor = text.length) => ({ moves: [...text], cursor });
const played = (record, sitting: string, text: string, fields = {}) =>
  edited(record, { ...line(text), ...fields }, { sitting, now: record.savedAt + 1 });
const lines = (records) => records.map(({ moves }) => moves.join('')).sort();

describe('records of format 1', () => {
  const old = (text: string, savedAt: number, fields = {}) =>
    recordWith({ format: 1, ...line(text), savedAt, ...fields });
  const [early, later, other] = [old('a', 1), old('ab', 2), old('ax', 5)];
  const won = old('abc', 3, { result: resultWith() });

  test('the one that has got further is kept, whichever side it is on', () => {
    expect([joinStages([early, later, won]), joinStages([won, early, won])]).toEqual([[won], [won]]);
  });

  test('games that went different ways are both kept, and each goes on as one', () => {
    const both = joinStages([later, other]);
    expect(new Set(both.map(({ id }) => id)).size).toBe(2);
    expect(lines(joinStages([...both, old('axy', 6), old('axyz', 7)]))).toEqual(['ab', 'axyz']);
  });

  test('moves that could be redone are not replaced', () => {
    expect(lines(joinStages([old('abc', 1, { cursor: 1 }), other]))).toEqual(['abc', 'ax']);
  });

  test('a game that goes on is kept beside its end elsewhere', () => {
    const givenUp = old('ar', 2, { result: resultWith({ outcome: 'lost' }) });
    expect(lines(joinStages([givenUp, old('abc', 3)]))).toEqual(['abc', 'ar']);
    expect(joinStages([old('ab', 1, { abandoned: true }), later])).toHaveLength(2);
  });

  test('an old stage does not come back after the game has gone on in format 2, even another way', () => {
    const goneOn = played(played(later, 'one', 'abc'), 'one', 'x');
    expect(joinStages([early, later, goneOn])).toEqual([goneOn]);
  });

  test('they merge to the same records in any order and grouping', () => {
    const record = fc
      .tuple(fc.stringMatching(/^[ab]{0,3}$/), fc.nat(3), fc.boolean())
      .map(([text, savedAt, ends]) => old(text, savedAt, ends ? { result: resultWith() } : {}));
    const property = fc.property(fc.array(record, { maxLength: 6 }), (records) => {
      const oneByOne = records.toReversed().reduce((kept, next) => joinStages([...kept, next]), []);
      expect(new Set(oneByOne)).toEqual(new Set(joinStages(records)));
    });
    fc.assert(property, { seed: 1, numRuns: 500 });
  });
});

describe('sittings', () => {
  const first = played(recordWith(), 'one', 'a');

  test('an address finds its own branch', () => {
    const [mine, theirs] = [played(played(first, 'two', 'ab'), 'four', 'abc'), played(first, 'three', 'ax')];
    expect(findStage([theirs, mine], 'one~two')).toBe(mine);
  });

  test('a hint in a second tab joins the first tab’s game', () => {
    const hinted = played(first, 'two', 'a', { help: { hint: 1 } });
    const moved = played(absorb(first, hinted), 'one', 'ab');
    expect(joinStages([hinted, moved])).toMatchObject([{ moves: ['a', 'b'], help: { hint: 1 } }]);
  });

  test('a file whose moves were changed by hand replaces nothing', () => {
    const kept = joinStages([first, { ...first, ...line('x') }]);
    expect([lines(kept), new Set(kept.map(({ id }) => id)).size]).toEqual([['a', 'x'], 2]);
  });
});

describe('a record from a file or a link', () => {
  const mine = played(recordWith(), 'one', 'ab');

  test('that only adds moves is the same attempt', () => {
    expect(covers(asAdmitted(played(mine, 'two', 'abc'), [mine]), mine)).toBe(true);
  });

  test('that took my moves back is a game of its own, and the same one each time', () => {
    const sent = played(mine, 'two', 'x');
    expect(attemptOf(asAdmitted(sent, [mine]).id)).not.toBe('one');
    expect(asAdmitted(sent, [mine]).id).toBe(asAdmitted(sent, [played(mine, 'one', 'abc')]).id);
  });

  test('that is finished is not counted, and leaves its id to the backup that counts it', () => {
    const guest = asAdmitted(played(mine, 'two', 'abc', { result: resultWith() }), []);
    expect([guest.uncounted, attemptOf(guest.id) === 'one']).toEqual([true, false]);
  });
});
