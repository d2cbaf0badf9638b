import { analysisOf } from '../../patience/analysis/analysis.ts';
import { ALL_FACES, type Rank } from '../../core/cards.ts';
import type { Board } from '../../patience/engine/board.ts';
import type { CompiledRules } from '../../patience/engine/compile.ts';
import { BELOW_TOP_RUN, HOME_OR_STRAY, TOP_AND_HEIGHT, WHOLE_PILE } from '../search/position-key.ts';
import type { Lanes } from '../../patience/analysis/lanes.ts';
import { wantsWholeRuns } from '../../patience/analysis/piles.ts';
import type { Choice } from '../search/space.ts';
import { buryingPiles } from './buried-cards.ts';
import { allowsDeadlockTest, Deadlock } from './deadlock.ts';
import { PileClasses } from '../../patience/analysis/equal-piles.ts';
import { equalFaces } from './equal-suits.ts';
import { idleMoves } from './idle-moves.ts';
import { allowsLazyPlacing, lazyPlacing } from './lazy-placing.ts';
import type { Pruning, PruningName, Table } from './pruning.ts';
import { RankCount, soleTarget } from './rank-count.ts';
import { allowsSafeMoves, SafeMoves } from './safe-moves.ts';
import { keepRunsWhole, noComingBack } from './shortcuts.ts';
import { SplitRuns, tableauOfRuns } from './split-runs.ts';
import { hasStrays, Strays } from './strays.ts';
import type { Talon } from './talon.ts';

/** What is known of a game before a search. It serves every position that agrees with it. */
export interface Setting {
  /** The rules to search by, with one counter to spare: those of the talon if there is one. */
  readonly compiled: CompiledRules;
  readonly enabled: ReadonlySet<PruningName>;
  readonly talon: Talon | undefined;
  readonly base: Rank;
  /** Only if the cards keep to them. */
  readonly lanes: Lanes | undefined;
  readonly hasTidyHomes: boolean;
}

/**
 * What a search is for. One that can `prove` a loss uses only sound prunings. One that just looks for a `win` may cut
 * more. One of the `easier` game can prove a loss, but its wins mean nothing. To `explain` a loss, cards stay where they lie.
 */
export type Aim = 'prove' | 'win' | 'easier' | 'explain';

/** The prunings that the rules allow. */
export function choosePrunings(table: Table, setting: Setting, aim: Aim): Choice {
  const { enabled, talon, lanes } = setting;
  const { board } = table;
  const { compiled } = board;
  const uses = (name: PruningName): boolean => enabled.has(name);
  const pileClasses = uses('equalPiles')
    ? analysisOf(compiled).pileClasses
    : new PileClasses(compiled, false);
  const tableau = lanes && uses('splitRuns') ? tableauOfRuns(compiled, setting.base) : [];
  const limitedTalon = talon && !talon.isFree && aim !== 'easier' ? talon : undefined;
  const freeTalon = limitedTalon ? undefined : talon;
  const strays = uses('strays') && setting.hasTidyHomes && hasStrays(compiled, setting.base);
  const target = uses('rankCount') ? soleTarget(compiled) : undefined;

  const candidates = [
    aim === 'win' && shortcut(board, lanes),
    limitedTalon?.limits(board),
    uses('idleMoves') && idleMoves(board, pileClasses),
    lanes &&
      uses('lazyPlacing') &&
      allowsLazyPlacing(compiled) &&
      lazyPlacing(board, freeTalon?.waste, limitedTalon?.waste),
    lanes && tableau.length > 0 && new SplitRuns(table, lanes, tableau),
    lanes &&
      uses('safeMoves') &&
      allowsSafeMoves(compiled) &&
      new SafeMoves(table, lanes, limitedTalon?.waste),
    lanes && uses('deadlock') && allowsDeadlockTest(compiled) && new Deadlock(board, lanes),
    strays && new Strays(table),
    target && new RankCount(board, target),
  ];
  const burying = uses('buriedCards') ? buryingPiles(compiled) : [];
  const extents = compiled.piles.map((pile) => {
    if (uses('equalParents') && tableau.includes(pile)) return BELOW_TOP_RUN;
    if (strays && pile.home !== undefined) return HOME_OR_STRAY;
    return burying.includes(pile) ? TOP_AND_HEIGHT : WHOLE_PILE;
  });
  return {
    prunings: candidates.filter((pruning) => typeof pruning === 'object'),
    pileClasses,
    keyPlan: { faces: uses('equalSuits') ? equalFaces(compiled) : ALL_FACES, extents, tellsUnseen: false },
  };
}

function shortcut(board: Board, lanes: Lanes | undefined): Pruning | undefined {
  if (wantsWholeRuns(board.compiled)) return keepRunsWhole(board);
  return lanes?.piles.some((pile) => pile.releases.length > 0) ? noComingBack(board) : undefined;
}
