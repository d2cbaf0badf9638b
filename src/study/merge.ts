import { fail, ok, type Result } from '../core/result.ts';
import { printRange, printShardId, shardHolding, shardRange, sizeOf, type DealRange } from './range.ts';
import { supersedes } from './resume.ts';
import { differences, printDifferences, type Shard } from './shard.ts';

const MOST_NAMED_IN_A_GAP = 5;

export interface ShardFile {
  readonly name: string;
  readonly shard: Shard;
}

export interface Merged {
  /** In order, holding every deal of the study once. */
  readonly shards: readonly Shard[];
  /** Shards of the same study by an earlier engine, which were left out. */
  readonly superseded: readonly ShardFile[];
}

/** Joins at least one shard into the whole study, or says of each fault which shards it concerns. */
export function mergeShards(files: readonly ShardFile[]): Result<Merged, string[]> {
  const newest = files.reduce((one, other) =>
    other.shard.study.engine > one.shard.study.engine ? other : one,
  );
  const isSuperseded = ({ shard }: ShardFile): boolean => supersedes(newest.shard.study, shard.study);
  const superseded = files.filter(isSuperseded);
  const current = files.filter((file) => !isSuperseded(file));
  const mixed = current.flatMap((file) => mixedWith(newest, file));
  if (mixed.length > 0) return fail(mixed);

  const inOrder = current
    .filter(({ shard }) => sizeOf(shard.range) > 0)
    .sort((one, other) => one.shard.range.first - other.shard.range.first);
  const faults = coverageFaults(newest.shard, inOrder);
  if (faults.length === 0) return ok({ shards: inOrder.map(({ shard }) => shard), superseded });
  // Shards that seem to be there count as missing, so say why.
  return fail([...superseded.slice(0, 1).flatMap((file) => mixedWith(file, newest)), ...faults]);
}

function mixedWith(one: ShardFile, other: ShardFile): string[] {
  const fields = differences(one.shard.study, other.shard.study);
  return fields.length === 0
    ? []
    : [`Mixed shards: ${one.name} and ${other.name} differ in ${printDifferences(fields)}.`];
}

function coverageFaults(sample: Shard, inOrder: readonly ShardFile[]): string[] {
  const { deals } = sample.study;
  const faults: string[] = [];
  let covered = { name: '', last: deals.first - 1 };
  for (const { name, shard } of inOrder) {
    const { first, last } = shard.range;
    if (first > covered.last + 1) faults.push(missing(sample, { first: covered.last + 1, last: first - 1 }));
    if (first <= covered.last) {
      const shared = printRange({ first, last: Math.min(last, covered.last) });
      faults.push(`Overlapping shards: ${covered.name} and ${name} both hold the deals ${shared}.`);
    }
    if (last > covered.last) covered = { name, last };
  }
  if (covered.last < deals.last) faults.push(missing(sample, { first: covered.last + 1, last: deals.last }));
  return faults;
}

function missing({ study: { deals }, shard: { of } }: Shard, gap: DealRange): string {
  const [first, last] = [gap.first, gap.last].map((deal) => shardHolding(deal, deals, of));
  const names =
    last - first < MOST_NAMED_IN_A_GAP
      ? Array.from({ length: last - first + 1 }, (_, index) => ({ number: first + index, of }))
          .filter((shard) => sizeOf(shardRange(deals, shard)) > 0)
          .map(printShardId)
          .join(', ')
      : [first, last].map((number) => printShardId({ number, of })).join(' to ');
  return `Missing shard${last > first ? 's' : ''} ${names}: no result for the deals ${printRange(gap)}.`;
}
