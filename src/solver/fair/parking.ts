import { rankOf } from '../../core/cards.ts';
import type { Board } from '../../patience/engine/board.ts';
import type { IntStack } from '../../patience/engine/int-stack.ts';
import { carriesCards, moveSource, moveTarget, type Move } from '../../patience/engine/move.ts';
import { isHome } from '../../patience/engine/queries.ts';
import { keepSteps, type Pruning } from '../prunings/pruning.ts';
import type { Outlook } from './outlook.ts';

const NONE = -1;
const HAS_GAP = -2;

/**
 * Strays that may enter any gap of their group can be arranged in countless ways. Moving one from gap to gap helps
 * only to open a place for a card that is waiting to go home, and for that any stray will do.
 */
export class Parking implements Pruning {
  private readonly board: Board;
  private readonly outlook: Outlook;
  /** For each class of alike piles, the one whose stray may be parked elsewhere. */
  private readonly chosen: Int16Array;

  constructor(board: Board, outlook: Outlook) {
    this.board = board;
    this.outlook = outlook;
    this.chosen = new Int16Array(board.compiled.out);
  }

  sift(steps: IntStack): void {
    this.choose();
    keepSteps(steps, (step) => !this.isNeedless(step));
  }

  private choose(): void {
    const { board, chosen } = this;
    const { alike, parks } = this.outlook;
    const waiting = this.ranksOnOffer();
    chosen.fill(NONE);
    for (const pile of board.compiled.givers) {
      const { index, home = 0 } = pile;
      const rival = chosen[alike[index]];
      if (!parks[index] || (waiting & (1 << home)) === 0 || rival === HAS_GAP) continue;
      if (board.heights[index] === 0) chosen[alike[index]] = HAS_GAP;
      if (board.heights[index] !== 1 || isHome(board, pile)) continue;
      if (rival === NONE || board.faceAt(index, 0) < board.faceAt(rival, 0)) chosen[alike[index]] = index;
    }
  }

  private isNeedless(move: Move): boolean {
    const { board } = this;
    const { piles, out } = board.compiled;
    const source = moveSource(move);
    const target = moveTarget(move);
    if (!carriesCards(move) || !this.outlook.parks[source] || target === out) return false;
    const isParking =
      board.heights[source] === 1 &&
      board.heights[target] === 0 &&
      piles[source].group === piles[target].group &&
      rankOf(board.faceAt(source, 0)) !== piles[target].home;
    return isParking && this.chosen[this.outlook.alike[source]] !== source;
  }

  /** A bit for each rank that might lead a move. */
  private ranksOnOffer(): number {
    const { board } = this;
    let ranks = 0;
    for (const pile of board.compiled.givers) {
      const height = board.heights[pile.index];
      if (height === 0 || (this.outlook.parks[pile.index] && isHome(board, pile))) continue;
      const first = pile.givesPackets || pile.givesBuried ? 0 : height - 1;
      for (let index = first; index < height; index++) ranks |= 1 << rankOf(board.faceAt(pile.index, index));
    }
    return ranks;
  }
}
