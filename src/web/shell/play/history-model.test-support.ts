// What should be stored, worked out the plain way: every change ever made is kept, with the one that it followed.

export interface Stage {
  readonly attempt: object;
  readonly parent?: Stage;
  readonly device: string;
  readonly deal: number;
  readonly moves: readonly string[];
  readonly cursor: number;
  readonly help: Record<string, number>;
  readonly standing: 'playing' | 'abandoned' | 'won' | 'lost';
  readonly counts: boolean;
  /** The abandoned stage that this attempt counts for. */
  readonly replaces?: Stage;
  /** What Take back returns to, and whether that was left for this. */
  readonly back?: { stage: Stage; wasLeft: boolean; restarted?: boolean };
  readonly stored: boolean;
}

export const MOVES_TO_WIN = 4;

export function dealt(deal: number, device: string): Stage {
  const unplayed = { moves: [], cursor: 0, help: {}, standing: 'playing', counts: true } as const;
  return { attempt: {}, device, deal, ...unplayed, stored: false };
}

function once(help: Stage['help'], kind: string) {
  return { ...help, [kind]: (help[kind] ?? 0) + 1 };
}

/** However often a game is taken up again, that is one attempt. */
const takenUp = new WeakMap<Stage, object>();

function wasPlayed({ moves, help, back }: Stage) {
  return (
    moves.length > 0 ||
    ('restart' in help && (!back || (back.wasLeft && back.stage.counts && back.restarted)))
  );
}

/** One tab. `known` is all that its device has been told. */
export class ModelTab {
  stage: Stage;
  readonly #device: string;
  readonly #known: Set<Stage>;
  #foreignRedo: boolean;
  #helpSinceEnd: Stage['help'] = {};

  constructor(stage: Stage, device: string, known: Set<Stage>) {
    this.#device = device;
    this.#known = known;
    this.#show(stage);
  }

  play(move: string) {
    this.goTo(this.stage.cursor + 1, [...this.stage.moves.slice(0, this.stage.cursor), move]);
  }

  goTo(cursor: number, moves = this.stage.moves) {
    const before = this.stage;
    if (cursor === before.cursor && moves.join() === before.moves.join()) return;
    if (before.standing !== 'playing') {
      const help = { ...before.help };
      for (const [kind, count] of Object.entries(this.#helpSinceEnd))
        help[kind] = Math.max(count, help[kind] ?? 0);
      this.#continue(before, { counts: false, help });
    } else if (this.#foreignRedo && !moves.join().startsWith(before.moves.join())) {
      this.#continue(before, {});
    }
    const standing = moves[cursor - 1] === 'resign' ? 'lost' : cursor === MOVES_TO_WIN ? 'won' : 'playing';
    const help = cursor < before.cursor ? once(this.stage.help, 'undo') : this.stage.help;
    this.#change({ moves, cursor, standing, help });
  }

  hint() {
    if (this.stage.standing === 'playing') this.#change({ help: once(this.stage.help, 'hint') });
    else this.#helpSinceEnd = once(this.#helpSinceEnd, 'hint');
  }

  restart() {
    const wasLeft = this.stage.standing === 'playing';
    if (wasLeft && this.stage.moves.length === 0) return;
    const left = this.#leave();
    const help = once(wasLeft && left.counts ? left.help : {}, 'restart');
    const back = { stage: left, wasLeft, restarted: true };
    this.#show({ ...dealt(left.deal, this.#device), help, back, replaces: wasLeft ? left : undefined });
    this.#change({});
  }

  newDeal(deal: number) {
    const before = this.stage;
    const wasLeft = before.standing === 'playing';
    const left = before.stored ? this.#leave() : before;
    const back = !wasLeft || wasPlayed(before) ? { stage: left, wasLeft } : before.back;
    this.#show({ ...dealt(deal, this.#device), back });
    if (back?.wasLeft) this.#change({});
  }

  /** Returns whether there was a way back. */
  takeBack() {
    const { back, moves, standing, stored } = this.stage;
    if (!back || moves.length > 0 || standing !== 'playing') return false;
    if (stored) this.#change({ standing: 'abandoned', counts: false });
    if (!back.wasLeft) this.#show(back.stage);
    else {
      takenUp.set(back.stage, takenUp.get(back.stage) ?? {});
      this.#continue(back.stage, { replaces: back.stage, attempt: takenUp.get(back.stage) });
      this.#change({});
    }
    return true;
  }

  #leave() {
    const { standing, counts } = this.stage;
    if (standing === 'playing')
      this.#change({ standing: 'abandoned', counts: counts && wasPlayed(this.stage) });
    return this.stage;
  }

  #continue(from: Stage, fields: Partial<Stage>) {
    const { moves, cursor, help } = from;
    const counts = from.counts || !wasPlayed(from);
    this.#show({ ...dealt(from.deal, this.#device), moves, cursor, help, counts, ...fields });
  }

  #show(stage: Stage) {
    this.stage = stage;
    this.#helpSinceEnd = {};
    this.#foreignRedo = stage.device !== this.#device && stage.cursor < stage.moves.length;
  }

  #change(fields: Partial<Stage>) {
    this.stage = { ...this.stage, ...fields, parent: this.stage, device: this.#device, stored: true };
    this.#known.add(this.stage);
  }
}

/** The stages that nothing known has grown from. */
export function latestStages(known: ReadonlySet<Stage>): Stage[] {
  const outgrown = new Set<Stage>();
  for (const stage of known) for (let older = stage.parent; older; older = older.parent) outgrown.add(older);
  return [...known].filter((stage) => !outgrown.has(stage));
}

/** Each ending of an attempt once, unless another attempt has taken its place. */
export function countedEndings(known: ReadonlySet<Stage>): Stage[] {
  const stages = latestStages(known);
  const alike = (one: Stage, other?: Stage) =>
    one.attempt === other?.attempt &&
    one.standing === other.standing &&
    one.moves.join() === other.moves.join();
  const ended = stages.filter(({ standing, counts }) => standing !== 'playing' && counts);
  return ended.filter(
    (stage, index) =>
      ended.findIndex((other) => alike(stage, other)) === index &&
      !stages.some(({ replaces }) => replaces?.counts && alike(stage, replaces)),
  );
}
