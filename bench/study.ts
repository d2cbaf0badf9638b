// The built command on the largest studies and files of positions. The outcomes are made up: only their number matters.
import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { unwrap } from '../src/core/result.ts';
import { loadGame } from '../src/games/bundled.ts';
import { dealsOf, type ShardId } from '../src/study/range.ts';
import { printShard } from '../src/study/shard-format.ts';
import { addTrial, ENGINE_VERSION, newShard, shardFileName, type Shard } from '../src/study/shard.ts';
import { heading, report, type BenchOptions } from './report.ts';
import { measure } from './support/command.ts';

const MIB = 2 ** 20;

function madeUpShard(deals: number, id: ShardId): Shard {
  const study = { game: 'cameronne', engine: ENGINE_VERSION, player: 'solver', nodes: 1 } as const;
  const shard = newShard({ study: { ...study, deals: { first: 1, last: deals } }, shard: id });
  for (const deal of dealsOf(shard.range))
    addTrial(shard, deal, { outcome: deal % 3 ? 'won' : 'lost', moves: 0 });
  return shard;
}

function keep(shard: Shard, folder: string): void {
  mkdirSync(folder, { recursive: true });
  const pieces = printShard(shard).map((piece) => Buffer.from(piece));
  writeFileSync(join(folder, shardFileName(shard)), Buffer.concat(pieces));
}

function reportBytesADeal(measured: string, bytes: number): void {
  report(measured, `${bytes.toFixed(2)} bytes`, { text: 'one byte, to the nearest', met: bytes < 1.5 });
}

function largeShard(folder: string, deals: number): void {
  heading(`A shard of ${deals.toLocaleString('en')} deals: memory for each deal`);
  const before = process.memoryUsage().rss;
  const large = madeUpShard(deals, { number: 1, of: 1 });
  reportBytesADeal('while it is worked on', Math.max(0, process.memoryUsage().rss - before) / deals);

  keep(large, join(folder, String(deals)));
  keep(madeUpShard(1, { number: 1, of: 1 }), join(folder, '1'));
  const beyondOneDeal = (words: (count: number) => string[]): number =>
    (measure(words(deals)).peakBytes - measure(words(1)).peakBytes) / deals;
  const out = (count: number): string => join(folder, String(count));
  reportBytesADeal(
    '`study` finds it done (peak, less that for one deal)',
    beyondOneDeal((count) => ['study', 'cameronne', `--deals=1..${count}`, '--nodes=1', '--out', out(count)]),
  );
  reportBytesADeal(
    '`merge --plot` (likewise)',
    beyondOneDeal((count) => ['merge', out(count), '--plot', `${out(count)}.svg`]),
  );
}

function manyGaps(folder: string, of: number): void {
  heading('`merge` with every second shard missing');
  const [few, many] = [of / 10, of].map((count) => {
    const gaps = join(folder, `gaps-${count}`);
    for (let number = 1; number <= count; number += 2)
      keep(madeUpShard(10 * count, { number, of: count }), gaps);
    const usage = measure(['merge', gaps], 1);
    report(`${count.toLocaleString('en')} shards, processor time`, `${usage.cpuSeconds.toFixed(2)} s`);
    return usage;
  });
  const growth = many.cpuSeconds / few.cpuSeconds;
  report('ten times the shards take', `${growth.toFixed(1)} times`, {
    text: 'at most 10',
    met: growth <= 10,
  });
  report('lines printed', String(many.errorLines), { text: 'at most 20', met: many.errorLines <= 20 });
}

function manyPositions(folder: string, bytes: number): void {
  heading(`\`solve --nodes 1 --jobs 1\` on ${bytes / MIB} MiB of positions`);
  const game = unwrap(loadGame('golf'));
  const lines: string[] = [];
  for (let deal = 1, size = 0; ; deal++) {
    const line = `${JSON.stringify(game.toPosition(game.start(deal)))}\n`;
    if ((size += line.length) > bytes) break;
    lines.push(line);
  }
  const file = join(folder, 'positions.jsonl');
  writeFileSync(file, lines.join(''));
  const peak = measure(['solve', 'golf', '--positions', file, '--nodes=1', '--jobs=1']).peakBytes / MIB;
  report(`${lines.length.toLocaleString('en')} positions of Golf, peak memory`, `${peak.toFixed(0)} MiB`, {
    text: 'at most 256 MiB',
    met: peak <= 256,
  });
}

export function run({ quick }: BenchOptions): void {
  const folder = mkdtempSync(join(tmpdir(), 'spieltisch-'));
  try {
    largeShard(folder, 20_000_000);
    manyGaps(folder, quick ? 1600 : 16_000);
    manyPositions(folder, quick ? MIB / 4 : 64 * MIB);
  } finally {
    rmSync(folder, { recursive: true });
  }
}
