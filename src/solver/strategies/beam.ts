// A beam by stages, for games in which a deal cannot be taken back. A plain best-first search either rushes through the
// stock or never dares to deal. The beam searches a little from each position that it keeps, collects the positions
// after the next deal, and keeps the best of those. Each time that it fails it starts again, wider.
import { NONE } from '../search/bucket-queue.ts';
import { Search, type PAUSED } from '../search/search.ts';
import type { Workspace } from '../search/workspace.ts';
import type { Strategy, Task } from './strategy.ts';

const WIDENING = 1.5;
const NOISE = 4;
/** How many times the effort is repeated while no deal is in sight, as after the last. */
const PERSISTENCE = 4;

export function* searchByStages(task: Task, efforts: readonly number[]): Strategy {
  const { memory, style } = task;
  for (let attempt = 0, width = 1; ; attempt++) {
    const weights = style.weightings[attempt % style.weightings.length];
    const noise = attempt < style.weightings.length ? 0 : NOISE;
    const search = new Search(task, { weights, noise, seed: attempt, byStages: true });
    // A beam that looks less far from each position keeps more of them, and wins other deals for the same work.
    const effort = efforts[Math.floor(attempt / style.weightings.length) % efforts.length];
    const beam = new Beam(search, memory, Math.round((width * efforts[0]) / effort), effort);
    yield* beam.run();
    if (search.progress === 'won') return search.winningLine();
    if (search.progress === 'going' && !beam.hasCut) return undefined;
    width = search.progress === 'full' ? 1 : width * WIDENING;
  }
}

class Beam {
  /** Whether any position was left unexplored. If not, a wider beam would find no more. */
  hasCut = false;
  private readonly search: Search;
  private readonly memory: Workspace;
  private readonly width: number;
  private readonly effort: number;

  constructor(search: Search, memory: Workspace, width: number, effort: number) {
    this.search = search;
    this.memory = memory;
    this.width = width;
    this.effort = effort;
  }

  *run(): Generator<typeof PAUSED | undefined, void> {
    for (let kept = [this.memory.open.pop()]; kept.length > 0; kept = this.takeBestExits()) {
      // Where the beam is not full, each position gets more.
      const rounds = Math.floor(this.width / kept.length);
      for (const node of kept) {
        if (this.search.progress !== 'going') return;
        yield* this.explore(node, rounds);
        yield;
      }
    }
  }

  private *explore(node: number, rounds: number): Generator<typeof PAUSED | undefined, void> {
    const { search, memory } = this;
    const exitsBefore = search.exitCount;
    memory.open.clear();
    memory.open.push(node, 0);
    for (let round = 0; round < rounds * (search.exitCount === exitsBefore ? PERSISTENCE : 1); round++) {
      if (round > 0) yield;
      if (!(yield* search.expandBest(this.effort)) || search.progress !== 'going') return;
    }
    this.hasCut = true;
  }

  private takeBestExits(): number[] {
    const { exits } = this.memory;
    const best: number[] = [];
    let node = exits.pop();
    for (; node !== NONE && best.length < this.width; node = exits.pop()) best.push(node);
    this.hasCut ||= node !== NONE;
    exits.clear();
    return best;
  }
}
