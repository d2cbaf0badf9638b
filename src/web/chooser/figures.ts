import measured from './figures.json';

/** What `npm run figures` measures of a game. Both samples start at deal 1. */
export interface Figures {
  /** The deals that were tried with every card known: how many were won, and how many stayed undecided. */
  readonly deals: number;
  readonly won: number;
  readonly unknown: number;
  /** The deals that the fair player played, and how many it won. */
  readonly fairDeals: number;
  readonly fairWins: number;
  /** The median length of the wins, each turn of the stock included. */
  readonly moves: number;
  /** The deal of the win that is stored for the tests. */
  readonly winnableDeal: number;
}

/** A quick run with `--deals` stores a win, but its figures would mislead. */
const SMALLEST_SAMPLE = 20;

const FIGURES = new Map<string, Figures>(
  Object.entries(measured).filter(([, { deals }]) => deals >= SMALLEST_SAMPLE),
);

/** For a game or a variant, such as `klondike:draw-three`. */
export function figuresOf(game: string): Figures | undefined {
  return FIGURES.get(game);
}

/** From the most wins to the fewest. */
export const ODDS = ['easy', 'medium', 'hard', 'veryHard', 'hardlyEver'] as const;

type Odds = (typeof ODDS)[number];

/** How hard a game is to win for a careful player who sees no hidden card. */
export function oddsOf({ deals, won, fairDeals, fairWins }: Figures): Odds {
  if (won / deals < 0.05) return 'hardlyEver';
  const share = fairWins / fairDeals;
  if (share >= 0.7) return 'easy';
  if (share >= 0.35) return 'medium';
  return share >= 0.1 ? 'hard' : 'veryHard';
}
