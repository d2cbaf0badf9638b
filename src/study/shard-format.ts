// A shard's file is JSON, nearly all of which is one string of outcomes. That string is copied to and from the file as
// bytes, beside the JSON of the rest, so that a shard takes a byte a deal in memory as it does on disk.
import * as v from 'valibot';
import { LAST_DEAL } from '../core/random.ts';
import { fail, ok, type Result } from '../core/result.ts';
import { printRange, printShardId, shardRange, sizeOf } from './range.ts';
import { isOutcome, MOST_SHARDS, type Shard } from './shard.ts';
import { PLAYERS } from './trial.ts';

const SHARD_FORMAT = 1;
const FILE_START = `{"format":${SHARD_FORMAT},`;
const OUTCOMES_START = /"outcomes"\s*:\s*"/;
const QUOTE = '"'.charCodeAt(0);

/** Room for all that stands before the outcomes, with the largest rule file and each of its characters escaped. */
const HEAD_BYTES = 512 * 1024;

const wholeNumber = (least: number, most: number): v.GenericSchema<number> =>
  v.pipe(v.number(), v.integer(), v.minValue(least), v.maxValue(most));
const RangeSchema = v.object({ first: wholeNumber(1, LAST_DEAL), last: wholeNumber(0, LAST_DEAL) });

const ShardSchema = v.object({
  format: v.literal(SHARD_FORMAT),
  // A file's name depends on the order of these.
  study: v.object({
    game: v.string(),
    rules: v.optional(v.string()),
    engine: v.number(),
    player: v.picklist(PLAYERS),
    nodes: v.number(),
    deals: RangeSchema,
  }),
  shard: v.object({ number: wholeNumber(1, MOST_SHARDS), of: wholeNumber(1, MOST_SHARDS) }),
  range: RangeSchema,
  outcomes: v.literal(''),
  winningMoves: wholeNumber(0, Number.MAX_SAFE_INTEGER),
});

export interface ShardFault {
  /** The file starts as a shard does but is no JSON, so it is of no use to anyone. */
  readonly isCutOff?: true;
  /** Completes the sentence "This file …". */
  readonly words: string;
}

/** The file, in pieces. */
export function printShard({ study, shard, range, outcomes, winningMoves }: Shard): (string | Uint8Array)[] {
  const rest = { format: SHARD_FORMAT, study, shard, range, outcomes: '', winningMoves };
  const json = `${JSON.stringify(rest, null, 2)}\n`;
  const gap = json.lastIndexOf('""') + 1;
  return [json.slice(0, gap), outcomes, json.slice(gap)];
}

export function parseShard(file: Uint8Array): Result<Shard, ShardFault> {
  // In Latin-1 each byte is one character, so that a place in the text is a place in the file.
  const head = new TextDecoder('latin1').decode(file.subarray(0, HEAD_BYTES));
  const key = OUTCOMES_START.exec(head);
  const start = key ? key.index + key[0].length : file.length;
  const end = file.indexOf(QUOTE, start);
  let data: unknown;
  try {
    const utf8 = new TextDecoder('utf-8', { fatal: true });
    data = JSON.parse(
      utf8.decode(file.subarray(0, start)) + (end < 0 ? '' : utf8.decode(file.subarray(end))),
    );
  } catch {
    return fail(
      startsAsShard(head)
        ? { isCutOff: true, words: 'is cut off or damaged' }
        : { words: 'is not JSON in UTF-8' },
    );
  }
  const shard = checkShard(data, file.subarray(start, end));
  return shard.ok ? shard : fail({ words: shard.error });
}

/** A machine that loses power may leave zeros where the data should be. */
function startsAsShard(head: string): boolean {
  return FILE_START.startsWith(head.replaceAll(/[\s\0]+/g, '').slice(0, FILE_START.length));
}

function checkShard(data: unknown, outcomes: Uint8Array): Result<Shard, string> {
  const format = v.is(v.object({ format: v.number() }), data) ? data.format : 0;
  if (format > SHARD_FORMAT) return fail(`has format ${format}, which needs a newer Spieltisch`);
  const parsed = v.safeParse(ShardSchema, data, { abortEarly: true });
  if (!parsed.success) return wrongField(v.getDotPath(parsed.issues[0]) ?? 'format');
  if (!outcomes.every(isOutcome)) return wrongField('outcomes');

  const { study, shard, range, winningMoves } = parsed.output;
  if (shard.number > shard.of || printRange(range) !== printRange(shardRange(study.deals, shard)))
    return fail(`states a range that is not shard ${printShardId(shard)} of its study`);
  if (outcomes.length !== sizeOf(range))
    return fail(`has ${outcomes.length} results for ${sizeOf(range)} deals`);
  return ok({ study, shard, range, outcomes, winningMoves });
}

function wrongField(field: string): Result<never, string> {
  return fail(`is not a shard: “${field}” is missing or wrong`);
}
