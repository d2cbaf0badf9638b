import { SaxesParser } from 'saxes';
import { describe, expect, test } from 'vitest';
import { mergeShards } from './merge.ts';
import { percentsOf } from './percents.ts';
import { plotStudy } from './plot.ts';
import { dealsOf, shardHolding, shardRange } from './range.ts';
import { isReworded } from './resume.ts';
import { addTrial, newShard } from './shard.ts';
import { summarise } from './summary.ts';
import { winInterval } from './tally.ts';

const study = {
  game: 'golf',
  rules: '…',
  engine: 1,
  player: 'solver',
  nodes: 100,
  deals: { first: 11, last: 20 },
};

function shardFile(number, of, changes = {}) {
  const shard = newShard({ study: { ...study, ...changes }, shard: { number, of } });
  for (const deal of dealsOf(shard.range))
    addTrial(shard, deal, { outcome: ['won', 'lost', 'unknown'][deal % 3], moves: deal % 3 ? 0 : deal });
  return { name: `${number}of${of}`, shard };
}

test.each([
  [{ won: 81, lost: 182, unknown: 0 }, [0.2553, 0.3662]],
  [{ won: 0, lost: 20, unknown: 0 }, [0, 0.1611]],
  [{ won: 20, lost: 0, unknown: 0 }, [0.8389, 1]],
  [{ won: 50, lost: 30, unknown: 20 }, [0.4038, 0.7811]],
  [{ won: 0, lost: 0, unknown: 9 }, [0, 1]],
])('the Wilson interval of %j', (tally, expected) => {
  expect(winInterval(tally).map((end) => Number(end.toFixed(4)))).toEqual(expected);
});

test.each([1, 3, 10, 17])('%i shards hold every deal once and merge into the single run', (of) => {
  const files = Array.from({ length: of }, (_, index) => shardFile(of - index, of));
  const deals = files.toReversed().flatMap(({ shard }) => [...dealsOf(shardRange(study.deals, shard.shard))]);
  expect(deals).toEqual([...dealsOf(study.deals)]);
  for (const deal of deals) {
    const holder = shardRange(study.deals, { number: shardHolding(deal, study.deals, of), of });
    expect([...dealsOf(holder)]).toContain(deal);
  }
  const { shards } = mergeShards(files).value;
  expect(summarise(shards)).toEqual(summarise([shardFile(1, 1).shard]));
  expect(plotStudy(shards)).toBe(plotStudy([shardFile(1, 1).shard]));
});

test('the summary counts outcomes and the mean length of a win', () => {
  expect(summarise([shardFile(1, 1).shard])).toMatchObject({
    deals: 10,
    won: 3,
    lost: 3,
    unknown: 4,
    meanMoves: 15,
  });
});

describe('merge refuses by name', () => {
  test.each([
    [
      [shardFile(1, 2), shardFile(2, 2, { nodes: 5, rules: '!' })],
      'Mixed shards: 1of2 and 2of2 differ in rules, budget.',
    ],
    [
      [shardFile(1, 1), shardFile(1, 2, { engine: 2, nodes: 5 })],
      'Mixed shards: 1of2 and 1of1 differ in engine version, budget.',
    ],
    [[shardFile(1, 10)], 'Missing shards 2/10 to 10/10: no result for the deals 12..20.'],
    [[shardFile(1, 3), shardFile(3, 3)], 'Missing shard 2/3: no result for the deals 14..16.'],
    [[shardFile(3, 3)], 'Missing shards 1/3, 2/3: no result for the deals 11..16.'],
    [[shardFile(1, 2)], 'Missing shard 2/2: no result for the deals 16..20.'],
    [
      [shardFile(1, 2), shardFile(2, 2), shardFile(3, 3)],
      'Overlapping shards: 2of2 and 3of3 both hold the deals 17..20.',
    ],
  ])('%#', (files, fault) => expect(mergeShards(files).error).toEqual([fault]));
});

describe('after an upgrade', () => {
  const [old1, old2] = [shardFile(1, 2), shardFile(2, 2)];
  const [new1, new2] = [1, 2].map((number) => shardFile(number, 2, { engine: 2, rules: '!' }));

  test('shards of two engines are never joined', () =>
    expect(mergeShards([old1, new2]).error).toEqual([
      'Mixed shards: 1of2 and 2of2 differ in rules, engine version.',
      'Missing shard 1/2: no result for the deals 11..15.',
    ]));

  test('a study that was done again supersedes the old shards', () =>
    expect(mergeShards([old1, new2, old2, new1]).value).toEqual({
      shards: [new1.shard, new2.shard],
      superseded: [old1, old2],
    }));

  const rules = 'name= A\n[foundation x4]\n[tableau x4]\ncards= 13\n';
  test.each([
    [{ rules: `# A comment.\ntip= Think.\n${rules.replace('A', 'B')}` }, true],
    [{ rules: `${rules}suit= same\n` }, false],
    [{ rules: 'no rules' }, false],
    [{ rules, nodes: 5 }, false],
  ])('a study with %j is only reworded: %s', (changes, expected) =>
    expect(isReworded({ ...study, ...changes }, { ...study, rules }, undefined)).toBe(expected),
  );
});

describe('percents', () => {
  test.each([
    [
      [81, 182, 0],
      ['30.8%', '69.2%', '0.0%', '25.5% to 36.7%'],
    ],
    [
      [31_999, 1, 0],
      ['99.9969%', '0.0031%', '0.0000%', '99.9822% to 99.9995%'],
    ],
    [
      [0, 20, 0],
      ['0.0%', '100.0%', '0.0%', '0.0% to 16.2%'],
    ],
    [
      [0, 0, 0],
      ['0.0%', '0.0%', '0.0%', '0.0% to 100.0%'],
    ],
  ])('of %j', ([won, lost, unknown], expected) =>
    expect(Object.values(percentsOf({ won, lost, unknown }))).toEqual(expected),
  );

  test('hold the interval closely, and are 0% only for none and 100% only for all', () => {
    const counts = [0, 1, 7, 999, 31_999, 33_000_000];
    for (const won of counts)
      for (const lost of counts)
        for (const unknown of counts) {
          const percents = percentsOf({ won, lost, unknown });
          const [low, high] = winInterval({ won, lost, unknown }).map((end) => 100 * end);
          const [from, to] = percents.interval.split(' to ').map(parseFloat);
          expect(from <= low && high <= to && to - from <= 1.2 * (high - low), percents.interval).toBe(true);
          expect([from === 0, to === 100]).toEqual([won === 0, lost === 0]);
          expect(parseFloat(percents.won) === 0).toBe(won === 0);
          expect(parseFloat(percents.won) === 100).toBe(won > 0 && lost + unknown === 0);
        }
  });
});

test('any name stays text in a well-formed plot', () => {
  const everyUnit = Array.from({ length: 2 ** 16 }, (_, unit) => String.fromCharCode(unit)).join('.');
  const svg = plotStudy([shardFile(1, 1, { game: `<script>&\u0007🂡]]>${everyUnit}` }).shard]);
  const texts = [];
  const parser = new SaxesParser();
  parser.on('text', (text) => texts.push(text.slice(0, 15)));
  parser.write(svg).close();
  expect(texts).toContain('<script>& 🂡]]>');
  expect(svg).not.toMatch(/<script|NaN/);
});
