import { readdirSync, readFileSync } from 'node:fs';
import { describe, expect, test } from 'vitest';
import { unwrap } from '../core/result.ts';
import { mergeShards } from './merge.ts';
import { parseShard, printShard } from './shard-format.ts';
import { shardFileName } from './shard.ts';
import { summarise } from './summary.ts';

const SAMPLES = 'test-data/formats/shard-1';
const samplesOf = (game) =>
  readdirSync(`${SAMPLES}-${game}`).map((name) => ({
    name,
    file: readFileSync(`${SAMPLES}-${game}/${name}`),
  }));
const fileOf = (shard) => Buffer.concat(printShard(shard).map((piece) => Buffer.from(piece)));
const parseText = (text) => parseShard(Buffer.from(text));

describe.each([
  ['golf', 0],
  ['cameronne', 1],
  ['own', 2],
])('the shards of format 1 in %s', (game, line) => {
  test('merge into what their release printed', () => {
    const files = samplesOf(game).map(({ name, file }) => ({ name, shard: unwrap(parseShard(file)) }));
    expect(JSON.stringify(summarise(unwrap(mergeShards(files)).shards))).toBe(
      readFileSync(`${SAMPLES}-expected.jsonl`, 'utf8').split('\n')[line],
    );
  });

  test('keep their names and bytes', () => {
    for (const { name, file } of samplesOf(game)) {
      const shard = unwrap(parseShard(file));
      expect([shardFileName(shard), String(fileOf(shard))]).toEqual([name, String(file)]);
    }
  });
});

const { file } = samplesOf('own')[1];
const data = JSON.parse(file);

test.each([
  ['on one line', JSON.stringify(data)],
  ['in another order', JSON.stringify(Object.fromEntries(Object.entries(data).reverse()), null, '\t')],
  ['by Windows', `\uFEFF${String(file).replaceAll('\n', '\r\n')}`],
])('a shard saved %s is the same', (_, text) => expect(fileOf(unwrap(parseText(text)))).toEqual(file));

test('rules that speak of outcomes are not taken for them', () => {
  const study = { ...data.study, game: 'outcomes', rules: '# "outcomes": "w" ""' };
  const shard = { ...unwrap(parseShard(file)), study };
  expect(unwrap(parseShard(fileOf(shard)))).toEqual(shard);
});

test('a shard that ends at any byte is cut off, and other text is not', () => {
  for (let end = 0; end < file.lastIndexOf('}'); end++)
    expect(parseShard(file.subarray(0, end)).error.isCutOff).toBe(true);
  expect(parseShard(new Uint8Array(100)).error.isCutOff).toBe(true);
  for (const text of ['My notes', '{}', '{"format": 2, "st', '{"format": 1, "game": "golf"}'])
    expect(parseText(text).error.isCutOff).toBeUndefined();
});

test.each([
  [{ outcomes: 'luw' }, /3 results for 1 deals/],
  [{ outcomes: 'x' }, /“outcomes” is missing or wrong/],
  [{ outcomes: undefined }, /“outcomes” is missing or wrong/],
  [{ range: { first: 2, last: 2 } }, /not shard 2\/3/],
  [{ format: 2 }, /newer Spieltisch/],
])('%j is refused', (damage, fault) =>
  expect(parseText(JSON.stringify({ ...data, ...damage })).error.words).toMatch(fault),
);
