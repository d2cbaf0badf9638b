// The kinds of game that call for different weights and strategies. `scripts/fit.ts` fits them; they decide only how soon
// an answer is found.
import type { CompiledPile, CompiledRules } from '../../patience/engine/compile.ts';
import { isBuiltOn, isDrawnFrom, takesCards, wantsWholeRuns } from '../../patience/analysis/piles.ts';
import { weightsOf, type Weights } from './weights.ts';
import fitted from './fitted.json' with { type: 'json' };

export interface Style {
  /** The searches that only look for a win take turns with all; the last also guides the complete search. */
  readonly weightings: readonly Weights[];
  /** If the game goes by stages, how many nodes the beam expands from each position that it keeps, in turns. */
  readonly stageEfforts: readonly number[] | undefined;
  /** The nodes spent on looking for a win, for each spent on the complete search. */
  readonly winShare: number;
}

export type Kind = keyof typeof fitted;

/** A kind's entry in `fitted.json`. */
export interface Fit {
  readonly weightings: readonly Partial<Weights>[];
  readonly stageEfforts: readonly number[];
  readonly winShare: number;
}

export function styleOf(compiled: CompiledRules, fit: Fit = fitted[kindOf(compiled)]): Style {
  const { weightings, stageEfforts, winShare } = fit;
  return {
    weightings: weightings.map(weightsOf),
    winShare,
    stageEfforts: hasStages(compiled) ? stageEfforts : undefined,
  };
}

export function kindOf(compiled: CompiledRules): Kind {
  const { piles, cells, receivers } = compiled;
  const targets = piles.filter(takesCards);
  const tableau = targets.filter(isTableau);
  if (wantsWholeRuns(compiled)) return 'wholeRuns';
  if (piles.some((pile) => pile.home !== undefined))
    return piles.some((pile) => pile.ref !== undefined) ? 'rows' : 'strays';
  if (targets.some((pile) => pile.remove !== 'none')) return 'pairs';
  if (targets.length - cells.length === 1) return hasStages(compiled) ? 'onePileWithStock' : 'onePile';
  if (hasStages(compiled)) {
    if (tableau.length === 0 || tableau.some((pile) => pile.rank.some(({ kind }) => kind === 'any')))
      return 'heaps';
    return receivers.length > 1 ? 'dealtOnto' : 'onePass';
  }
  if (cells.length > 0) return 'cells';
  if (tableau.some((pile) => pile.givesPackets && pile.run.rank === 'any')) return 'anyPackets';
  return receivers.length > 0 || tableau.some((pile) => pile.givesPackets) ? 'runs' : 'singles';
}

/** Whether the game moves on by deals that cannot be had again. */
function hasStages(compiled: CompiledRules): boolean {
  const { stock, dealers, collectors } = compiled;
  const isDrawn = stock !== undefined && isDrawnFrom(compiled, stock);
  return isDrawn || collectors.length > 0 || dealers.some(({ redeals }) => redeals < Infinity);
}

function isTableau(pile: CompiledPile): boolean {
  return isBuiltOn(pile) && pile.goal.kind !== 'none' && pile.deal.kind !== 'dealer';
}
