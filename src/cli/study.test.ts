import { cpSync, mkdirSync, rmSync } from 'node:fs';
import { describe, expect, test } from 'vitest';
import { printShard } from '../study/shard-format.ts';
import { ENGINE_VERSION, newShard, shardFileName } from '../study/shard.ts';
import { jsonLines, workplace } from './cli.test-support.ts';

const { at, run, read, write, list } = workplace();

const STUDY = 'study tiny.patience --deals 1..40 --nodes 500 --jobs 1 --json';
const GOLF = 'study golf:putt-putt --deals 1..30 --nodes 2000 --jobs 1 --json';

/** The first two of the three sample shards, as if that engine had made them from a rule file since reworded. */
function beginGolf(folder, engine) {
  cpSync('test-data/formats/shard-1-golf', at(`${folder}-samples`), { recursive: true });
  mkdirSync(at(folder));
  for (const name of list(`${folder}-samples`).slice(0, 2)) {
    const shard = JSON.parse(read(`${folder}-samples`, name));
    shard.study = { ...shard.study, engine, rules: `# Since removed.\n${shard.study.rules}` };
    write(`${folder}/${shardFileName(shard)}`, JSON.stringify(shard));
  }
}

describe.concurrent('a study', () => {
  test('gives the same bytes alone, with two jobs and in shards, and merge misses a lost shard', async () => {
    const alone = await run(`${STUDY} --plot alone.svg`);
    expect(jsonLines(alone)[0]).toMatchObject({ deals: 40, unknown: 0 });
    expect(await run(STUDY.replace('--jobs 1', '--jobs 2'))).toEqual(alone);
    for (const shard of [2, 1]) await run(`${STUDY} --shard ${shard}/2 --out shards`);
    expect(await run('merge shards --json --plot merged.svg')).toEqual(alone);
    expect(read('merged.svg')).toBe(read('alone.svg'));

    rmSync(at('shards', list('shards')[1]));
    expect(await run('merge shards')).toMatchObject({
      status: 1,
      err: expect.stringContaining('Missing shard 2/2'),
    });
  });

  test('does a cut-off shard again, and leaves any other file of that name alone', async () => {
    const command = `${STUDY} --shard 1/2 --out taken`;
    const first = await run(command);
    const path = `taken/${list('taken')[0]}`;
    const whole = read(path);

    write(path, whole.slice(0, -40));
    expect(await run('merge taken')).toMatchObject({ status: 1, err: expect.stringContaining('is cut off') });
    expect(await run(command)).toEqual({ ...first, err: expect.stringContaining('done again') });
    expect(read(path)).toBe(whole);

    const secondHalf = { ...JSON.parse(whole), shard: { number: 2, of: 2 }, range: { first: 21, last: 40 } };
    for (const [other, cause] of [
      [whole.replace('"nodes": 500', '"nodes": 9'), 'another study, which differs in budget'],
      [JSON.stringify(secondHalf), 'shard 2/2 under the name of shard 1/2'],
      ['My notes', 'not JSON'],
    ]) {
      write(path, other);
      expect(await run(command)).toEqual({ status: 1, out: '', err: expect.stringContaining(cause) });
      expect(read(path)).toBe(other);
    }
  });

  test('resumes from shards of format 1, though the rule file has been reworded', async () => {
    beginGolf('reworded', ENGINE_VERSION);
    expect((await run(`${GOLF} --shard 1/3 --out reworded`)).err).toContain('already done');
    await run(`${GOLF} --shard 3/3 --out reworded`);
    expect(jsonLines(await run('merge reworded --json'))).toMatchObject([{ deals: 30 }]);
  });

  test('that an earlier engine began is done again beside its shards', async () => {
    beginGolf('upgraded', ENGINE_VERSION - 1);
    const again = await run(`${GOLF} --out upgraded`);
    expect(again.err).toContain('An earlier engine');
    expect(await run('merge upgraded --json')).toEqual({
      ...again,
      err: expect.stringContaining('left out'),
    });
    expect(list('upgraded')).toHaveLength(3);
  });
});

describe.concurrent('merge', () => {
  test('takes a shard of any name, and leaves other files out', async () => {
    cpSync('test-data/formats/shard-1-own', at('strays'), { recursive: true });
    const [, , last] = list('strays');
    const clean = await run('merge strays --json');
    write('strays/renamed.json', read('strays', last));
    rmSync(at('strays', last));
    write('strays/result.json', clean.out);
    write('strays/empty.json', '');
    mkdirSync(at('strays/folder.json'));
    expect(await run('merge strays --json')).toEqual({
      status: 0,
      out: clean.out,
      err: expect.stringMatching(/^(.* is left out: .*\n){3}$/),
    });
  });

  test('names only the first of many faults', async () => {
    mkdirSync(at('gaps'));
    const study = { game: 'golf', engine: 1, player: 'solver', nodes: 1, deals: { first: 1, last: 200 } };
    for (let number = 1; number <= 200; number += 2) {
      const shard = newShard({ study, shard: { number, of: 200 } });
      shard.outcomes.fill('w'.charCodeAt(0));
      write(
        `gaps/${shardFileName(shard)}`,
        Buffer.concat(printShard(shard).map((piece) => Buffer.from(piece))),
      );
    }
    expect(await run('merge gaps')).toEqual({
      status: 1,
      out: '',
      err: expect.stringMatching(/^Missing shard 2\/200.*\n(Missing.*\n){9}… and 90 more.\n$/),
    });
  });
});
