import { Random } from '../../core/random.ts';
import { randomPatienceOfAnyKind } from '../../patience/random-rules.test-support.ts';
import { ALL_WORDS, wordsIn } from '../../rules/random-settings.test-support.ts';
import { explore, midGame, type Place } from '../exhaustive.test-support.ts';
import { PRUNINGS, type PruningName } from '../prunings/pruning.ts';
import { Examiner, MOST_POSITIONS, sampleOf, type Fault } from './examiner.test-support.ts';

const DEALS_A_GAME = 5;

/** Random rule files against exhaustive search. Each seed is one rule file. */
export class Trial {
  games = 0;
  positions = 0;
  /** The verdicts that were compared. */
  solves = 0;
  readonly faults: (Fault & { seed: number })[] = [];
  readonly wordsNeverMet = new Set(ALL_WORDS);
  /** A pruning has fired when a search goes differently without it. */
  readonly pruningsNeverFired = new Set<PruningName>(PRUNINGS);

  run(seed: number): void {
    const game = randomPatienceOfAnyKind(seed);
    const examiner = new Examiner(game);
    const random = new Random(seed);
    const alone = PRUNINGS[random.below(PRUNINGS.length)];
    for (let deal = 1; deal <= DEALS_A_GAME; deal++) {
      const sample = sampleOf(
        explore(game, midGame(game, DEALS_A_GAME * seed + deal), MOST_POSITIONS),
        random,
      );
      for (const place of sample) this.examine(examiner, place, alone);
      examiner.solveInTurn(sample.toReversed());
      for (const place of sample.slice(-1)) examiner.deadEnd(place);
      for (const place of sample.slice(0, deal === 1 ? 1 : 0)) examiner.blindfold(place);
    }
    this.games++;
    this.solves += examiner.solves;
    this.faults.push(...examiner.faults.slice(0, 1).map((fault) => ({ seed, ...fault })));
    if (examiner.solves > 0) for (const word of wordsIn(game.text)) this.wordsNeverMet.delete(word);
  }

  private examine(examiner: Examiner, place: Place, alone: PruningName): void {
    this.positions++;
    const withAll = JSON.stringify(examiner.prove(place));
    examiner.prove(place, [alone]);
    for (const name of new Set([alone, ...this.pruningsNeverFired])) {
      const others = PRUNINGS.filter((other) => other !== name);
      if (JSON.stringify(examiner.prove(place, others)) !== withAll) this.pruningsNeverFired.delete(name);
    }
    examiner.solve(place);
    examiner.blame(place);
    examiner.autoplay(place);
    examiner.finish(place);
  }
}
