import { RESIGN, type Game, type Status } from '../../../core/game.ts';
import type { Refusal } from '../../../core/message.ts';
import { Playthrough } from '../../../core/playthrough.ts';
import { fail, ok, type Result } from '../../../core/result.ts';
import { playTexts } from '../../../i18n/play.ts';
import {
  abandon,
  newRecord,
  openingOf,
  wasPlayed,
  type GameRecord,
  type GameResult,
} from '../../../records/record.ts';
import { Clock } from './clock.svelte.ts';
import { chooseDeal } from './deals.ts';
import type { GameDefinition } from './definition.ts';
import { countedOnce, type HelpKind } from './help.ts';
import { openNew, type OpenGame, type Start } from './open-game.ts';
import { newRecordId } from './record-id.ts';

/** What led to the present state. `open`: a game that was begun earlier came back. */
export type Change = 'deal' | 'open' | 'move' | 'automatic' | 'undo' | 'redo' | 'seek';

/** The game on the table, for every kind of game. All that it shows is reactive. It stores nothing by itself. */
export class RunningGame<State = unknown> {
  /** What new deals are played under. A game that was saved earlier may have older rules. */
  readonly definition: GameDefinition<State>;
  readonly clock = new Clock();
  playthrough: Playthrough<State>;
  lastChange = $state<Change>('deal');
  /** While a finished game is stepped through, no move is played and nothing is counted. */
  reviewing = $state(false);
  /** Told of every record worth storing, those of games that are being left included. */
  onRecord: ((record: GameRecord) => void) | undefined;

  #record: GameRecord;
  #previous = $state.raw<OpenGame<State>>();
  #reviewedFrom = 0;
  #listeners: ((change: Change) => void)[] = [];

  constructor(definition: GameDefinition<State>, from: Start | OpenGame<State>) {
    const { record, playthrough } = 'record' in from ? from : openNew(definition, from);
    this.definition = definition;
    this.#record = $state.raw(record);
    this.playthrough = $state.raw(playthrough);
    this.lastChange = record.moves.length > 0 ? 'open' : 'deal';
    this.clock.reset(record.playedMs);
  }

  get game(): Game<State> {
    return this.playthrough.game;
  }

  get state(): State {
    return this.playthrough.state;
  }

  get status(): Status {
    return this.game.status(this.state);
  }

  /** Differs from one game to the next, also if both have the same deal. */
  get recordId(): string {
    return this.#record.id;
  }

  get title(): GameRecord['title'] {
    return this.#record.title;
  }

  get deal(): number | undefined {
    return this.#record.deal;
  }

  /** The rule file of the patience on the table. */
  get rules(): string | undefined {
    return this.#record.rules;
  }

  get options(): GameRecord['options'] {
    return this.#record.options;
  }

  get help(): GameRecord['help'] {
    return this.#record.help;
  }

  /** How the game first ended. Whatever is played once there is a result is practice. */
  get result(): GameResult | undefined {
    return this.#record.result;
  }

  /** Giving up is not counted as a move. */
  get ownMoves(): number {
    return Math.max(0, this.playthrough.ownMoveCount - Number(this.playthrough.lastMove === RESIGN));
  }

  get canTakeBack(): boolean {
    return this.#previous !== undefined;
  }

  toRecord(): GameRecord {
    const { log } = this.reviewing ? this.playthrough.seek(this.#reviewedFrom) : this.playthrough;
    return { ...this.#record, ...log, playedMs: this.clock.elapsedMs, savedAt: Date.now() };
  }

  /** Calls back at once after every change of state. Returns what ends that, as `$effect` expects. */
  subscribe(listener: (change: Change) => void): () => void {
    this.#listeners = [...this.#listeners, listener];
    return () => (this.#listeners = this.#listeners.filter((other) => other !== listener));
  }

  /** `automatic` moves, the computer's or autoplay's, are undone with the player's move before them. */
  play(move: string, { automatic = false } = {}): Result<State, Refusal> {
    if (this.reviewing) return fail(playTexts.message('reviewing'));
    const played = this.playthrough.play(move, { automatic });
    if (!played.ok) return played;
    if (!automatic) this.#previous = undefined;
    this.#advance(played.value, automatic ? 'automatic' : 'move');
    return ok(played.value.state);
  }

  resign(): void {
    this.play(RESIGN);
  }

  undo(): void {
    if (!this.playthrough.canUndo) return;
    this.#count('undo');
    this.#advance(this.playthrough.undo(), 'undo');
  }

  redo(): void {
    if (this.playthrough.canRedo) this.#advance(this.playthrough.redo(), 'redo');
  }

  /** Goes to the state after that many moves. Going back counts as an undo. */
  seek(cursor: number): void {
    if (cursor < this.playthrough.cursor && !this.reviewing) this.#count('undo');
    this.#advance(this.playthrough.seek(cursor), 'seek');
  }

  beginReview(cursor = 0): void {
    this.#reviewedFrom = this.playthrough.cursor;
    this.reviewing = true;
    this.seek(cursor);
  }

  /** Returns to the end of the game, or stays here to play on. */
  endReview({ stay = false } = {}): void {
    const cursor = stay ? this.playthrough.cursor : this.#reviewedFrom;
    this.reviewing = false;
    this.seek(cursor);
  }

  countHelp(kind: HelpKind): void {
    this.#count(kind);
    this.#store();
  }

  /** New deals inherit the options. */
  setOption(name: string, value: string): void {
    this.#amend({ options: { ...this.options, [name]: value } });
    this.#store();
  }

  /** The same cards again: a second try at a running game, and a game of its own after a finished one. */
  restart(): void {
    const { game, start } = this.playthrough;
    const record = this.toRecord();
    const again = record.result ? newRecord(openingOf(record), newRecordId(), Date.now()) : record;
    const helped = wasPlayed(record) ? countedOnce(again.help, 'restart') : again.help;
    this.#previous = { record, playthrough: this.playthrough.seek(record.cursor) };
    this.#enter({ record: { ...again, help: helped }, playthrough: Playthrough.begin(game, start) }, 'deal');
  }

  /** Without a number, the deal is chosen as the settings say. */
  async newDeal(deal?: number): Promise<void> {
    const start = { deal: deal ?? (await chooseDeal(this.definition)), options: this.options };
    const record = this.toRecord();
    if (!record.result) this.onRecord?.(abandon(record));
    // Dealing twice in a row must not cost the way back to the game that was played.
    if (wasPlayed(record) || !this.#previous) {
      this.#previous = { record, playthrough: this.playthrough.seek(record.cursor) };
    }
    this.#enter(openNew(this.definition, start), 'deal');
  }

  /** Returns to the game before the last new deal or restart, as long as no move has been made since. */
  takeBack(): void {
    const previous = this.#previous;
    this.#previous = undefined;
    if (previous) this.#enter(previous, 'open');
  }

  /** Goes on as a game of its own, since another tab has played on under this one's id. */
  branchOff({ uncounted = false } = {}): void {
    this.#amend({ id: newRecordId(), uncounted: this.#record.uncounted || uncounted });
    this.#store();
  }

  /** Stops the clock until the next move. */
  pause(): void {
    this.clock.stop();
    if (this.clock.elapsedMs !== this.#record.playedMs) this.#store();
  }

  /** For a game that leaves the table: a deal or a computer's move that is still on its way is not stored. */
  close(): void {
    this.pause();
    this.onRecord = undefined;
  }

  #advance(playthrough: Playthrough<State>, change: Change): void {
    this.playthrough = playthrough;
    if (!this.reviewing) {
      if (this.#record.abandoned) this.#amend({ abandoned: undefined });
      if (this.status.outcome !== 'playing') this.#end(this.status.outcome);
      else if (change !== 'automatic') this.clock.start();
      this.#store();
    }
    this.#tell(change);
  }

  #end(outcome: GameResult['outcome']): void {
    this.clock.stop();
    if (this.result) return;
    const { score } = this.status;
    const moves = this.ownMoves;
    const playedMs = this.clock.elapsedMs;
    this.#amend({ result: { outcome, score, moves, playedMs, help: this.help, endedAt: Date.now() } });
  }

  #enter({ record, playthrough }: OpenGame<State>, change: Change): void {
    this.#record = record;
    this.playthrough = playthrough;
    this.reviewing = false;
    this.clock.reset(record.playedMs);
    this.#store();
    this.#tell(change);
  }

  #count(kind: HelpKind): void {
    if (!this.result) this.#amend({ help: countedOnce(this.help, kind) });
  }

  #amend(fields: Partial<GameRecord>): void {
    this.#record = { ...this.#record, ...fields };
  }

  #store(): void {
    this.onRecord?.(this.toRecord());
  }

  #tell(change: Change): void {
    this.lastChange = change;
    for (const listener of this.#listeners) listener(change);
  }
}
