// Lets one argument tolerate one fact more, and looks for a position in which that shows.
import { TOLERANCES, type Tolerance } from '../../patience/analysis/tolerance.ts';
import { Board } from '../../patience/engine/board.ts';
import { PatienceGame } from '../../patience/game.ts';
import type { Fact } from '../../rules/facts.ts';
import type { Place } from '../exhaustive.test-support.ts';
import { PRUNINGS } from '../prunings/pruning.ts';
import { Examiner } from './examiner.test-support.ts';

export const WITNESSES_FILE = 'test-data/witnesses.json';

export interface Mutant {
  readonly tolerance: Tolerance;
  readonly fact: Fact;
}

/** A game in which a mutant goes wrong. */
export interface Witness {
  readonly tolerance: string;
  readonly fact: Fact;
  readonly rules: string;
  readonly position: unknown;
}

/** An unsound argument may move cards for ever. */
const MOST_SHIFTS = 300_000;

/** Asks what the tolerance has a say in. A game of its own is made, since a game keeps what it has worked out. */
export function examine(
  { name }: Tolerance,
  { rules, text }: PatienceGame,
  places: readonly Place[],
): Examiner {
  const examiner = new Examiner(new PatienceGame(rules, text));
  const [topic] = name.split(':');
  const alone = PRUNINGS.filter((pruning) => pruning.toLowerCase() === topic.replace(' ', ''));
  for (const place of places) {
    if (topic.endsWith('autoplay')) examiner.autoplay(place);
    else if (topic === 'parking' || topic === 'dead end') examiner.deadEnd(place);
    else {
      examiner.prove(place);
      if (alone.length > 0) examiner.prove(place, alone);
    }
  }
  return examiner;
}

/** The mutant's answers, and whether it gave a wrong one, broke down or did not end. */
export function examineMutant(
  { tolerance, fact }: Mutant,
  game: PatienceGame,
  places: readonly Place[],
): { answers: unknown; fails: boolean } {
  const facts = tolerance.facts as Set<Fact>;
  const { shift } = Board.prototype;
  let shifts = 0;
  Board.prototype.shift = function (source, target, count): void {
    if (++shifts > MOST_SHIFTS * places.length) throw new Error('It does not end.');
    shift.call(this, source, target, count);
  };
  facts.add(fact);
  try {
    const { answers, faults } = examine(tolerance, game, places);
    return { answers, fails: faults.length > 0 };
  } catch {
    return { answers: undefined, fails: true };
  } finally {
    facts.delete(fact);
    Board.prototype.shift = shift;
  }
}

/** The mutants that would let in a pile that was turned away during `ask`. */
export function mutantsMetIn(ask: () => void): Mutant[] {
  const met = new Map<string, Mutant>();
  const originals = TOLERANCES.map(({ allows }) => allows);
  for (const tolerance of TOLERANCES) {
    const allows: Tolerance['allows'] = ({ facts }) => {
      const [fact, ...more] = [...facts].filter((own) => !tolerance.facts.has(own));
      if (fact !== undefined && more.length === 0) met.set(`${tolerance.name} ${fact}`, { tolerance, fact });
      return fact === undefined;
    };
    Object.assign(tolerance, { allows });
  }
  ask();
  for (const [index, allows] of originals.entries()) Object.assign(TOLERANCES[index], { allows });
  return [...met.values()];
}
