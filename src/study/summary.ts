import { outcomeOf, type Shard } from './shard.ts';
import { emptyTally, winInterval, type Interval, type Tally } from './tally.ts';
import type { Player } from './trial.ts';

/** What `study` and `merge` print. It holds nothing that depends on the machine or on the number of jobs or shards. */
export interface StudySummary extends Tally {
  readonly deals: number;
  readonly interval: Interval;
  /** The mean length of the wins. */
  readonly meanMoves: number | null;
  readonly game: string;
  readonly player: Player;
  readonly nodes: number;
  readonly range: [first: number, last: number];
  readonly engine: number;
}

/** The shards are of one study, at least one, and follow each other without a gap. */
export function summarise(shards: readonly Shard[]): StudySummary {
  const { study, range } = shards[0];
  const tally = emptyTally();
  for (const { outcomes } of shards) outcomes.forEach((letter) => tally[outcomeOf(letter)]++);
  const deals = tally.won + tally.lost + tally.unknown;
  const winningMoves = shards.reduce((sum, shard) => sum + shard.winningMoves, 0);
  return {
    deals,
    ...tally,
    interval: winInterval(tally),
    meanMoves: tally.won === 0 ? null : Math.round((10 * winningMoves) / tally.won) / 10,
    game: study.game,
    player: study.player,
    nodes: study.nodes,
    range: [range.first, range.first + deals - 1],
    engine: study.engine,
  };
}
