import { Board } from '../../patience/engine/board.ts';
import { MoveGenerator } from '../../patience/engine/generator.ts';
import type { IntStack } from '../../patience/engine/int-stack.ts';
import { makeMove } from '../../patience/engine/make.ts';
import type { Move } from '../../patience/engine/move.ts';
import { loadState, type PatienceState } from '../../patience/state.ts';
import { Cost } from '../cost/cost.ts';
import { choosePrunings, type Aim, type Setting } from '../prunings/choose.ts';
import type { PileClasses } from '../prunings/equal-piles.ts';
import { FIRST_STEP, moveOf, type Pruning, type Step, type Table } from '../prunings/pruning.ts';
import { PositionKey } from './position-key.ts';

type Hook<Name extends keyof Pruning> = readonly Required<Pick<Pruning, Name>>[];

/** The graph that a search walks: the engine's moves, as the prunings leave them, on a board with a key and a cost. */
export class Space implements Table {
  readonly board: Board;
  readonly key: PositionKey;
  readonly cost: Cost;
  hasMetUnknownShuffle = false;
  private readonly setting: Setting;
  private readonly aim: Aim;
  private readonly generator: MoveGenerator;
  private readonly pileClasses: PileClasses;
  private readonly sifters: Hook<'sift'>;
  private readonly preparers: Hook<'prepare'>;
  private readonly followers: Hook<'follow'>;
  private readonly forcers: Hook<'force'>;
  private readonly judges: Hook<'isHopeless'>;
  private record: Move[] | undefined = undefined;

  constructor(setting: Setting, aim: Aim) {
    this.setting = setting;
    this.aim = aim;
    this.board = new Board(setting.compiled);
    this.generator = new MoveGenerator(this.board);
    const { prunings, pileClasses, keyPlan } = choosePrunings(this, setting, aim);
    const withHook = <Name extends keyof Pruning>(name: Name): Hook<Name> =>
      prunings.filter((pruning) => pruning[name] !== undefined) as unknown as Hook<Name>;
    this.sifters = withHook('sift');
    this.preparers = withHook('prepare');
    this.followers = withHook('follow');
    this.forcers = withHook('force');
    this.judges = withHook('isHopeless');
    this.pileClasses = pileClasses;
    this.key = new PositionKey(this.board, keyPlan);
    this.cost = new Cost(this.board, this.key.intact, setting.base);
  }

  start(state: PatienceState): void {
    this.board.counters.fill(0);
    loadState(this.board, this.setting.talon?.withoutClicks(state, this.aim === 'easier') ?? state);
    for (const pruning of this.forcers) pruning.force(FIRST_STEP);
  }

  /** Replaces what is on the stack. */
  listSteps(steps: IntStack): void {
    steps.length = 0;
    this.generator.generate(steps, this.pileClasses.on(this.board));
    for (const pruning of this.sifters) pruning.sift(steps);
  }

  take(step: Step): void {
    for (const pruning of this.preparers) pruning.prepare(step);
    this.play(moveOf(step));
    for (const pruning of this.followers) pruning.follow(step);
    for (const pruning of this.forcers) pruning.force(step);
  }

  play(move: Move): void {
    makeMove(this.board, move);
    this.record?.push(move);
  }

  /** Also to be called before asking for the cost. */
  updateKey(): void {
    this.key.update(this.pileClasses.on(this.board));
  }

  isHopeless(): boolean {
    for (const pruning of this.judges) if (pruning.isHopeless()) return true;
    return false;
  }

  /** The moves of the real game that a line of steps stands for. */
  movesOf(state: PatienceState, steps: readonly Step[]): Move[] {
    const moves: Move[] = [];
    this.record = moves;
    this.start(state);
    for (const step of steps) this.take(step);
    this.record = undefined;
    return this.setting.talon?.withClicks(state, moves, true) ?? moves;
  }
}
