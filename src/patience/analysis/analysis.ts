import type { Rank } from '../../core/cards.ts';
import type { CompiledRules } from '../engine/compile.ts';
import { PileClasses } from './equal-piles.ts';
import { hiddenReads, type HiddenReads } from './hidden.ts';
import { findHomeOrder, type HomeOrder } from './home-order.ts';
import { findLanes, type Lanes } from './lanes.ts';

/** What follows from a game's rules and takes some working out. Each answer is found once, when it is first asked for. */
class Analysis {
  private readonly compiled: CompiledRules;
  private readonly known = new Map<string, unknown>();

  constructor(compiled: CompiledRules) {
    this.compiled = compiled;
  }

  /** Which piles are interchangeable. */
  get pileClasses(): PileClasses {
    return this.once('classes', () => new PileClasses(this.compiled));
  }

  /** Which rules look at cards that the player cannot see. */
  get hiddenReads(): HiddenReads {
    return this.once('hidden', () => hiddenReads(this.compiled));
  }

  /** In what order cards go home: a guess, for any kind of foundation. */
  homeOrder(base: Rank): HomeOrder {
    return this.once(`order ${base}`, () => findHomeOrder(this.compiled, base));
  }

  /** The same for certain, where every card has one way home. */
  lanes(base: Rank): Lanes | undefined {
    return this.once(`lanes ${base}`, () => findLanes(this.compiled, base));
  }

  private once<Answer>(question: string, find: () => Answer): Answer {
    if (!this.known.has(question)) this.known.set(question, find());
    return this.known.get(question) as Answer;
  }
}

const analyses = new WeakMap<CompiledRules, Analysis>();

export function analysisOf(compiled: CompiledRules): Analysis {
  const analysis = analyses.get(compiled) ?? new Analysis(compiled);
  analyses.set(compiled, analysis);
  return analysis;
}
