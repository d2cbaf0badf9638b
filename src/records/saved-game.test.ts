import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { LIMITS } from '../core/limits.ts';
import { unwrap } from '../core/result.ts';
import { say } from '../i18n/texts.ts';
import { gameOf, recordWith, sample } from './records.test-support.ts';
import { openRecord, parseRecord, printRecord } from './saved-game.ts';

const patience = sample('saved-game-1-patience.json');

function faultOf(text: string) {
  const parsed = parseRecord(text);
  const opened = parsed.ok ? openRecord(parsed.value, gameOf(parsed.value)) : parsed;
  return opened.ok ? undefined : opened.error[0];
}

function changed(fields: object) {
  return JSON.stringify({ ...JSON.parse(patience), ...fields });
}

describe('a saved game of format 1', () => {
  const expected = JSON.parse(sample('saved-game-1-expected.json'));

  test.each(['patience', 'position', 'vingt-et-un', 'cameronne'])('still opens: %s', (name) => {
    const record = unwrap(parseRecord(sample(`saved-game-1-${name}.json`)));
    const game = gameOf(record);
    const { state } = unwrap(openRecord(record, game));
    expect({ status: game.status(state), moves: game.moves(state).toSorted() }).toEqual(expected[name]);
    expect(unwrap(parseRecord(printRecord(record)))).toEqual(record);
  });

  test('keeps the moves that can be redone', () => {
    const record = unwrap(parseRecord(patience));
    const playthrough = unwrap(openRecord(record, gameOf(record)));
    expect([playthrough.cursor, playthrough.length]).toEqual([18, 20]);
  });
});

test('a byte-order mark, CRLF and indentation change nothing', () => {
  const edited = `\uFEFF${JSON.stringify(JSON.parse(patience), null, 2).replaceAll('\n', '\r\n')}`;
  expect(parseRecord(edited)).toEqual(parseRecord(patience));
});

test('a file that is cut off anywhere says so', () => {
  const codes = Array.from(
    patience.trimEnd().slice(1),
    (_, end) => faultOf(patience.slice(0, end + 1))?.code,
  );
  expect(new Set(codes)).toEqual(new Set(['records:cutOff']));
});

test.each(['', 'name= Golf', 'null', '[1]', '{"piles": {}}'])('%j is not a saved game', (text) => {
  expect(faultOf(text)?.code).toBe('records:notASavedGame');
});

test.each([
  ['deal', { deal: 0 }],
  ['deal', { deal: 2 ** 32 }],
  ['deal', { deal: undefined }],
  ['deal', { position: {} }],
  ['rules', { rules: undefined }],
  ['cursor', { cursor: 21 }],
  ['playedMs', { playedMs: -1 }],
  ['moves.1', { moves: ['stock', 7] }],
  ['savedAt', { savedAt: 9e15 }],
])('a wrong %s is named: %j', (field, fields) => {
  expect(faultOf(changed(fields))).toMatchObject({ code: 'records:badField', values: { field } });
});

test('a move that cannot be played is named with its number, in either language', () => {
  const fault = faultOf(changed({ moves: ['stock', 'stock-foundation9'], cursor: 1 }))!;
  expect(fault.message).toContain('move 2, “stock-foundation9”');
  expect(say(fault, 'de')).toContain('Zug 2');
});

test('a newer format asks for an update', () => {
  expect(faultOf(changed({ format: 3 }))?.code).toBe('records:tooNew');
});

test('the limit is in bytes, and is named', () => {
  const text = printRecord(recordWith({ title: { '': 'ü'.repeat(LIMITS.savedGameBytes / 2) } }));
  expect(faultOf(text)?.message).toContain('4 MiB');
});

test('any value in any field gives a record that can be printed and read again, or a message', () => {
  const field = fc.constantFrom(...Object.keys(JSON.parse(patience)), 'result', 'position');
  const property = fc.property(field, fc.jsonValue({ maxDepth: 2 }), (name, value) => {
    const parsed = parseRecord(changed({ [name]: value }));
    expect(parsed.ok ? parseRecord(printRecord(parsed.value)).ok : parsed.error[0].message !== '').toBe(true);
  });
  fc.assert(property, { seed: 1, numRuns: 500 });
});
