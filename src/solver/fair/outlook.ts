import type { Board } from '../../patience/engine/board.ts';
import { BASE_RANK, type CompiledPile, type CompiledRules } from '../../patience/engine/compile.ts';
import { analysisOf } from '../../patience/analysis/analysis.ts';
import { playAlike } from '../../patience/analysis/equal-piles.ts';
import { findTalon, type Talon } from '../prunings/talon.ts';
import { onlyShrinks } from '../../patience/analysis/piles.ts';
import { HOMES, tolerate } from '../../patience/analysis/tolerance.ts';
import { isBlank } from './blindfold.ts';
import { kindOf, type PileKind } from './card-costs.ts';
import type { HomeOrder } from '../../patience/analysis/home-order.ts';
import { weightsFor, type Weights } from './weights.ts';

/** What the fair player works out from the rules before it looks at the cards. */
export interface Outlook {
  readonly order: HomeOrder;
  readonly kinds: readonly PileKind[];
  /** For each pile, the first pile that could swap cards with it without changing the game up to the next new card. */
  readonly alike: Int32Array;
  /** For each pile, whether its group holds single strays that can be arranged at will through any gap. */
  readonly parks: readonly boolean[];
  readonly talon: Talon | undefined;
  readonly weights: readonly Weights[];
}

const PARKING = tolerate(
  'parking: the pile',
  HOMES,
  'givesTop',
  'takesCard',
  'opens',
  'opensBySource',
  'limited',
  'discards',
);

const outlooks = new WeakMap<CompiledRules, Map<string, Outlook>>();

/** It depends on the position only in ways that no move can take back. */
export function outlookOn(board: Board): Outlook {
  const { compiled } = board;
  const base = board.counters[BASE_RANK];
  const dealsKnownCards = analysisOf(compiled).pileClasses.dealsAgain(board) && !everyDealIsNews(board);
  const known = outlooks.get(compiled) ?? new Map<string, Outlook>();
  const key = `${base} ${dealsKnownCards}`;
  const outlook = known.get(key) ?? workOut(compiled, base, dealsKnownCards);
  outlooks.set(compiled, known.set(key, outlook));
  return outlook;
}

/** A deal that shows unseen cards ends the search, so it cannot tell equal piles apart. */
function everyDealIsNews(board: Board): boolean {
  const { dealers, receivers, collectors } = board.compiled;
  return (
    collectors.length === 0 &&
    receivers.every((pile) => !pile.keepsDown) &&
    dealers.every((pile) => pile.redeals === 0 && onlyShrinks(pile) && board.cards(pile.index).every(isBlank))
  );
}

function workOut(compiled: CompiledRules, base: number, dealsKnownCards: boolean): Outlook {
  const { piles, rules } = compiled;
  const order = analysisOf(compiled).homeOrder(base);
  const { whileDealing, afterDealing } = analysisOf(compiled).pileClasses;
  const classes = dealsKnownCards ? whileDealing : afterDealing;
  // Only neighbours count, since the move generator skips an equal gap only next to another.
  const alike = Int32Array.from(piles, ({ index }) => index);
  for (const { index, auto } of piles.slice(1)) {
    if (classes[index] === classes[index - 1] && auto === piles[index - 1].auto)
      alike[index] = alike[index - 1];
  }
  const parkingGroups = rules.groups.map((group) =>
    parksStrays(
      compiled,
      group.piles.map((index) => piles[index]),
      alike,
    ),
  );
  return {
    order,
    kinds: piles.map((pile) => kindOf(compiled, pile, order)),
    alike,
    parks: piles.map((pile) => parkingGroups[pile.group]),
    talon: findTalon(compiled),
    weights: weightsFor(compiled, order),
  };
}

function parksStrays(compiled: CompiledRules, group: readonly CompiledPile[], alike: Int32Array): boolean {
  const holdsAnyStray = (pile: CompiledPile): boolean =>
    pile.home !== undefined &&
    PARKING.allows(pile) &&
    pile.releases.every(({ unless }) => unless !== undefined) &&
    pile.openers.length === compiled.faces.length &&
    pile.openings.every(({ takesAny }) => takesAny) &&
    group.some((other) => other !== pile && alike[other.index] === alike[pile.index]);
  return group.every(holdsAnyStray) && playAlike(compiled, group, 'home');
}
