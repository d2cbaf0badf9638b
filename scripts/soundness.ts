// Runs random rule files against exhaustive search: `npm run soundness -- --seconds 60` or `--solves 1000000`.
// It fails on any fault, on a word that never occurred and on a pruning that never fired.
import { parseArgs } from 'node:util';
import { Trial } from '../src/solver/soundness/trial.test-support.ts';

const { values } = parseArgs({
  options: {
    seed: { type: 'string', default: '1' },
    seconds: { type: 'string' },
    solves: { type: 'string' },
  },
});
const first = Number(values.seed);
const solves = Number(values.solves ?? Infinity);
const seconds = Number(values.seconds ?? (values.solves ? Infinity : 60));
if (!(first >= 0 && solves > 0 && seconds > 0))
  throw new Error('--seed, --seconds and --solves take numbers.');

const trial = new Trial();
for (let seed = first; trial.solves < solves && performance.now() < 1000 * seconds; seed++) {
  const known = trial.faults.length;
  trial.run(seed);
  // A search that never ends shows as silence.
  if (trial.games % 500 === 0) console.error(`Seed ${seed}: ${trial.solves} solves so far`);
  for (const { what, rules, position } of trial.faults.slice(known)) {
    console.log(`Seed ${seed}: ${what}\n${rules}\n${JSON.stringify(position)}\n`);
  }
}

const { games, positions, faults, wordsNeverMet, pruningsNeverFired } = trial;
console.log(`Seeds ${first} to ${first + games - 1}: ${positions} positions, ${trial.solves} solves`);
console.log(`Rule files with a fault: ${faults.length}`);
console.log(`Words that never occurred: ${[...wordsNeverMet].join(', ') || 'none'}`);
console.log(`Prunings that never fired: ${[...pruningsNeverFired].join(', ') || 'none'}`);
if (faults.length + wordsNeverMet.size + pruningsNeverFired.size > 0) process.exitCode = 1;
