import type { Status } from '../../../core/game.ts';
import { isPrefix } from '../../../core/lists.ts';
import { countMoves, type MoveLog } from '../../../core/playthrough.ts';
import { abandon, continuation, countedOnce } from '../../../records/attempts.ts';
import { absorb, covers, edited, largerOf, lastSittingOf, type Editor } from '../../../records/lineage.ts';
import { attemptOf, hasOwnMoves, isClosed, samePlay, type GameRecord } from '../../../records/record.ts';
import { randomId } from '../../storage/random-id.ts';
import { Clock } from './clock.svelte.ts';
import type { HelpKind } from './help.ts';

/** Where a table's records go. */
export interface Keeper {
  /** What the ids of this device's sittings begin with. */
  readonly device: string;
  store(record: GameRecord): void;
}

/** A new sitting, which begins now. */
export function newEditor(device: string): Editor {
  return { sitting: device + randomId(4), now: Date.now() };
}

/** Writes down what happens on one table: moves, time, help and the end. It never changes a closed record. */
export class Recorder {
  readonly clock = new Clock();
  record: GameRecord;
  readonly #keeper: Keeper;
  readonly #sitting: string;
  /** Help that was taken with a closed record on the table. It belongs to whatever is played on from there. */
  #helpSinceEnd: GameRecord['help'] = {};
  /** Another device left moves to redo, and may still want them. */
  #redoIsForeign = false;
  #overtaker: GameRecord | undefined;

  constructor(record: GameRecord, keeper: Keeper) {
    this.#keeper = keeper;
    this.#sitting = newEditor(keeper.device).sitting;
    this.record = $state.raw(record);
    this.begin(record);
  }

  /** A deal that was only looked at is not stored: it comes back from its address alone. */
  get isUntouched(): boolean {
    const { record } = this;
    return record.format > 1 && !record.edits && !hasOwnMoves(record) && !isClosed(record);
  }

  /** Closed, or played on in another tab with no change here since. Leaving it is then no game lost. */
  get isOver(): boolean {
    return isClosed(this.record) || (this.#overtaker !== undefined && covers(this.#overtaker, this.record));
  }

  /** The record with the time up to now. */
  get current(): GameRecord {
    return isClosed(this.record) ? this.record : { ...this.record, playedMs: this.clock.elapsedMs };
  }

  /** Notes where the table stands after a move, an undo or a redo. */
  note(log: MoveLog, { outcome, score }: Status, help?: HelpKind): void {
    if (samePlay(log, this.record)) return;
    if (this.isUntouched && !hasOwnMoves(log) && outcome === 'playing') {
      this.record = { ...this.record, ...log };
      return;
    }
    if (isClosed(this.record)) this.#continueAs('practice');
    else if (this.#redoIsForeign && !isPrefix(this.record.moves, log.moves)) this.#continueAs('fork');

    const fields = { ...log, help: help ? countedOnce(this.record.help, help) : this.record.help };
    if (outcome === 'playing') return this.#amend(fields);
    this.clock.stop();
    const playedMs = this.clock.elapsedMs;
    this.#amend({
      ...fields,
      result: { outcome, score, moves: countMoves(log), playedMs, endedAt: Date.now() },
    });
  }

  countHelp(kind: HelpKind): void {
    if (isClosed(this.record)) this.#helpSinceEnd = countedOnce(this.#helpSinceEnd, kind);
    else this.#amend({ help: countedOnce(this.record.help, kind) });
  }

  setOptions(options: GameRecord['options']): void {
    // On a closed record they are only passed on, to the next deal.
    if (isClosed(this.record)) this.record = { ...this.record, options };
    else this.#amend({ options });
  }

  /** Stores a deal in which nothing has happened yet. */
  keep(): void {
    if (this.isUntouched) this.#amend({});
  }

  /** Time is no edit: a tab that only stood open must not bring back a stage that another has left behind. */
  pause(): void {
    this.clock.stop();
    if (this.current.playedMs === this.record.playedMs || this.isUntouched) return;
    this.record = { ...this.current, savedAt: Date.now() };
    this.#keeper.store(this.record);
  }

  /** Closes the record, unless it is over. `counts` overrules whether that is a game lost. */
  leave(options?: { counts: boolean }): GameRecord {
    if (this.isOver) return this.record;
    this.clock.stop();
    // Somebody else's moves, which came in a link and were only looked at, are no game lost.
    const wasOnlyShown = this.record.help.shared > 0 && this.#isForeign(this.record);
    this.record = abandon(this.current, this.#editor, wasOnlyShown ? { counts: false } : options);
    this.#keeper.store(this.record);
    return this.record;
  }

  /** Turns to another attempt, and stores nothing. */
  begin(record: GameRecord): void {
    this.record = record;
    this.clock.reset(record.playedMs);
    this.#helpSinceEnd = {};
    this.#overtaker = undefined;
    this.#redoIsForeign = record.cursor < record.moves.length && this.#isForeign(record);
  }

  /** Takes over the help of a tab that shows the same position. False if `other` has gone another way. */
  takeIn(other: GameRecord): boolean {
    if (attemptOf(other.id) !== attemptOf(this.record.id) || isClosed(this.record)) return true;
    if (isClosed(other) || !samePlay(other, this.record)) {
      if (covers(other, this.record)) this.#overtaker = other;
      return false;
    }
    if (other.format > 1) this.record = absorb(this.record, other);
    if (this.record.playedMs > this.clock.elapsedMs) this.clock.reset(this.record.playedMs);
    return true;
  }

  /** Whether its last change was made on another device. */
  #isForeign({ id, edits }: GameRecord): boolean {
    return edits !== undefined && lastSittingOf(id)?.startsWith(this.#keeper.device) === false;
  }

  get #editor(): Editor {
    return { sitting: this.#sitting, now: Date.now() };
  }

  #continueAs(way: 'practice' | 'fork'): void {
    const help = largerOf(this.record.help, this.#helpSinceEnd);
    this.begin({ ...continuation(this.current, way, randomId(), Date.now()), help });
  }

  #amend(fields: Partial<GameRecord>): void {
    this.record = edited(this.current, fields, this.#editor);
    this.#keeper.store(this.record);
  }
}
