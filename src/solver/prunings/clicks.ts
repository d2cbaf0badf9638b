// Puts the clicks back into a line that was found with the talon as one pile.
import type { Board } from '../../patience/engine/board.ts';
import { makeMove } from '../../patience/engine/make.ts';
import {
  dealMove,
  moveSource,
  moveStart,
  moveTarget,
  packetMove,
  type Move,
} from '../../patience/engine/move.ts';
import { isWon } from '../../patience/engine/outcome.ts';

/** A move, and if it takes a card from the talon, that card's place in the talon as it was at first. */
interface Play {
  readonly move: Move;
  readonly card: number | undefined;
}

/**
 * Makes the real moves on the real board, and returns them. If `mayReorder`, moves that share no pile but the talon may
 * change places, and the card that is fewest clicks away is played first.
 */
export function withClicks(
  real: Board,
  stock: number,
  waste: number,
  line: readonly Move[],
  mayReorder: boolean,
): Move[] {
  const talon = Array.from({ length: real.heights[stock] + real.heights[waste] }, (_, place) => place);
  const plays = numberCards(line, waste, [...talon]);
  const moves: Move[] = [];
  const make = (move: Move): void => {
    moves.push(move);
    makeMove(real, move);
  };
  const clicksTo = ({ card }: Play): number =>
    card === undefined
      ? -1
      : (talon.indexOf(card) + 1 - real.heights[waste] + talon.length + 1) % (talon.length + 1);

  while (plays.length > 0 && !isWon(real)) {
    const ready = mayReorder ? readyPlays(plays, waste) : [plays[0]];
    const next = ready.reduce((best, other) => (clicksTo(other) < clicksTo(best) ? other : best));
    plays.splice(plays.indexOf(next), 1);
    if (next.card === undefined) {
      make(next.move);
      continue;
    }
    const place = talon.indexOf(next.card);
    while (real.heights[waste] !== place + 1) make(dealMove(stock));
    make(packetMove(waste, moveTarget(next.move), 1));
    talon.splice(place, 1);
  }
  return moves;
}

function numberCards(line: readonly Move[], waste: number, talon: number[]): Play[] {
  return line.map((move) => ({
    move,
    card: moveSource(move) === waste ? talon.splice(moveStart(move, talon.length), 1)[0] : undefined,
  }));
}

/** The plays whose piles no earlier play touches. */
function readyPlays(plays: readonly Play[], waste: number): Play[] {
  const busy = new Set<number>();
  return plays.filter(({ move }) => {
    const piles = [moveSource(move), moveTarget(move)].filter((pile) => pile !== waste);
    const isReady = piles.every((pile) => !busy.has(pile));
    for (const pile of piles) busy.add(pile);
    return isReady;
  });
}
