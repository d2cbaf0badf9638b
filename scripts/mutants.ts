// Lets each argument tolerate each further fact, on random rule files: `npm run mutants -- --games 2000`.
// A position in which a mutant goes wrong is stored as its witness, and the tests keep it caught. A mutant that changes
// searches and never goes wrong may be a chance to widen its argument.
import { readFileSync, writeFileSync } from 'node:fs';
import { parseArgs } from 'node:util';
import { Random } from '../src/core/random.ts';
import { CLASSIC, TOLERANCES } from '../src/patience/analysis/tolerance.ts';
import { randomPatienceOfAnyKind } from '../src/patience/random-rules.test-support.ts';
import { explore, midGame } from '../src/solver/exhaustive.test-support.ts';
import { Examiner, MOST_POSITIONS, sampleOf } from '../src/solver/soundness/examiner.test-support.ts';
import {
  examine,
  examineMutant,
  mutantsMetIn,
  WITNESSES_FILE,
  type Witness,
} from '../src/solver/soundness/mutation.test-support.ts';

const DEALS_A_GAME = 3;
/** A mutant that has survived so many games is tried in ever fewer of those that follow. */
const PATIENCE = 15;

const { values } = parseArgs({
  options: { seed: { type: 'string', default: '1' }, games: { type: 'string', default: '2000' } },
});
const stored: Witness[] = JSON.parse(readFileSync(WITNESSES_FILE, 'utf8'));
const witnesses = new Map(stored.map((witness) => [`${witness.tolerance} + ${witness.fact}`, witness]));
const tries = new Map<string, number>();
const effects = new Map<string, number>();

function tryGame(seed: number): void {
  const game = randomPatienceOfAnyKind(seed);
  const random = new Random(seed);
  const places = Array.from({ length: DEALS_A_GAME }, (_, deal) =>
    sampleOf(explore(game, midGame(game, DEALS_A_GAME * seed + deal + 1), MOST_POSITIONS), random),
  ).flat();
  const mutants = mutantsMetIn(() => {
    const examiner = new Examiner(game);
    for (const place of places) examiner.autoplay(place);
    for (const place of places.slice(0, 1))
      for (const ask of ['prove', 'deadEnd'] as const) examiner[ask](place);
  });
  for (const mutant of mutants) {
    const { tolerance, fact } = mutant;
    const name = `${tolerance.name} + ${fact}`;
    const tried = tries.get(name) ?? 0;
    if (witnesses.has(name) || random.below(tried + 1) > PATIENCE) continue;
    tries.set(name, tried + 1);
    const { answers, fails } = examineMutant(mutant, game, places);
    const shown = fails ? places.find((place) => examineMutant(mutant, game, [place]).fails) : undefined;
    if (shown) {
      witnesses.set(name, {
        tolerance: tolerance.name,
        fact,
        rules: game.text,
        position: game.toPosition(shown.state),
      });
    } else if (JSON.stringify(answers) !== JSON.stringify(examine(tolerance, game, places).answers)) {
      effects.set(name, (effects.get(name) ?? 0) + 1);
    }
  }
}

for (let game = 0; game < Number(values.games); game++) tryGame(Number(values.seed) + game);

const lines = [...witnesses.keys()].sort().map((name) => JSON.stringify(witnesses.get(name)));
writeFileSync(WITNESSES_FILE, `[\n${lines.join(',\n')}\n]\n`);
const facts = new Set([...CLASSIC, ...TOLERANCES.flatMap((tolerance) => [...tolerance.facts])]);
const all = TOLERANCES.reduce((sum, tolerance) => sum + facts.size - tolerance.facts.size, 0);
const survivors = [...effects].filter(([name]) => !witnesses.has(name));
const tried = new Set([...tries.keys(), ...witnesses.keys()]).size;
for (const [name, games] of survivors.sort())
  console.log(`${name}: no fault in ${games} games that it changed`);
console.log(
  `${all} mutants of ${TOLERANCES.length} tolerances; ${tried} were the only obstacle for some pile`,
);
console.log(`${witnesses.size} have a witness, ${survivors.length} changed answers without a fault`);
