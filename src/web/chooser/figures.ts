// What the atlas says of a game, in the chooser's words.
import { splitGameId } from '../../core/game-id.ts';
import stored from '../../study/atlas.json';
import { meanMoves, SMALLEST_SAMPLE, type Atlas, type Sample, type Samples } from '../../study/atlas.ts';
import { idOf, profileOf, type Entry } from './entry.ts';

export const ATLAS: Atlas = stored;

/** For a game or a variant, such as `klondike:draw-three`: the samples that are large enough to be put into words. */
export function figuresOf(game: string): Samples {
  const samples = Object.entries(ATLAS[game] ?? {});
  return Object.fromEntries(samples.filter(([, { deals }]) => deals >= SMALLEST_SAMPLE));
}

function shareWon(sample: Sample | undefined): number {
  return sample ? sample.won / sample.deals : 0;
}

/** Whoever wins a deal proves that it can be won, and the solver is not always the best at that. */
function shareProven({ solver, fair, hasty }: Samples): number {
  return Math.max(...[solver, fair, hasty].map(shareWon));
}

export const ODDS = ['nearlyAlways', 'mostly', 'sometimes', 'seldom', 'hardlyEver', 'unsettled'] as const;

export type Odds = (typeof ODDS)[number];

/** How often a deal can be won. Half of the undecided ones are taken to be. */
export function oddsOf(samples: Samples): Odds | undefined {
  if (!samples.solver) return undefined;
  const { deals, won, lost } = samples.solver;
  const proven = shareProven(samples);
  // Where the solver mostly gives up, its few wins say more about it than about the game.
  if (proven < 0.25 && 2 * (won + lost) <= deals) return 'unsettled';
  if (proven < 0.05) return 'hardlyEver';
  const share = Math.max(proven, (won + deals - lost) / 2 / deals);
  if (share >= 0.9) return 'nearlyAlways';
  if (share >= 0.6) return 'mostly';
  return share >= 0.25 ? 'sometimes' : 'seldom';
}

export const SKILLS = ['littleSkill', 'someSkill', 'muchSkill'] as const;

export type Skill = (typeof SKILLS)[number];

/** Fewer wins than this say nothing about what they take. */
const FEWEST_WINS = 4;

/**
 * How much skill decides: the share of a good player's wins that a hasty one misses. A good player is taken to lie
 * halfway between the hints, which are weak at some games, and the solver, which peeks.
 */
export function skillOf(samples: Samples): Skill | undefined {
  const { solver, fair, hasty } = samples;
  const good = (shareWon(fair) + shareProven(samples)) / 2;
  if (!solver || !fair || !hasty || good * hasty.deals < FEWEST_WINS) return undefined;
  const missed = 1 - shareWon(hasty) / good;
  return SKILLS[missed >= 0.6 ? 2 : missed >= 0.25 ? 1 : 0];
}

/** The moves to a win. The hints' wins are most like a person's, and the one stored win is better than none. */
export function movesOf(entry: Entry): number | undefined {
  const { fair, solver } = figuresOf(idOf(entry));
  const [hinted, solved] = [fair, solver].map((sample) => sample && meanMoves(sample));
  return hinted ?? solved ?? profileOf(entry).win?.moves;
}

export const LENGTHS = ['short', 'medium', 'long'] as const;

export type Length = (typeof LENGTHS)[number];

export function lengthOf(entry: Entry): Length | undefined {
  const moves = movesOf(entry);
  return moves === undefined ? undefined : LENGTHS[moves >= 180 ? 2 : moves >= 90 ? 1 : 0];
}

/** Whether even hasty play wins most deals, or it is a variant that care mostly wins, and twice as often as its game. */
export function isEasy(game: string): boolean {
  const { fair, hasty } = figuresOf(game);
  const standard = shareWon(figuresOf(splitGameId(game).id).fair);
  return shareWon(hasty) > 0.5 || shareWon(fair) > Math.max(0.5, 2 * standard);
}
