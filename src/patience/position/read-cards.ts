import { parseFace, printFace, rankOf, type Face } from '../../core/cards.ts';
import { LIMITS } from '../../core/limits.ts';
import type { Diagnostic } from '../../core/message.ts';
import { fail, ok, type Result } from '../../core/result.ts';
import { positionTexts } from '../../i18n/positions.ts';
import { cardFace, hiddenCard, turnedUp, type Card } from '../engine/card.ts';
import type { CompiledPile, CompiledRules } from '../engine/compile.ts';
import { leavesAlone } from '../engine/taking.ts';
import type { PositionData } from './schema.ts';

const { error } = positionTexts;

/** The cards of every pile, and last those that have left the game. Each card of the pack must be accounted for. */
export function readCards(
  compiled: CompiledRules,
  groups: PositionData['piles'],
): Result<Card[][], Diagnostic[]> {
  const texts = textsByPile(compiled, groups);
  if (!texts.ok) return texts;
  // With room for a few cards too many, which are better refused by name.
  if (texts.value.flat().length > 2 * LIMITS.cards)
    return fail([error('tooManyCards', { limit: LIMITS.cards })]);

  const faults: Diagnostic[] = [];
  const unused = compiled.pack.map((face, id) => hiddenCard(id, face));
  const takeCard = (text: string, pile: CompiledPile): Card[] => {
    const face = parseFace(text);
    const index = unused.findIndex((card) => cardFace(card) === face);
    if (index >= 0) {
      const cards = unused.splice(index, 1);
      return pile.keepsDown || text === text.toLowerCase() ? cards : cards.map(turnedUp);
    }
    if (face === undefined) faults.push(error('notACard', { card: text.slice(0, 20), pile: pile.name }));
    else
      faults.push(
        error(compiled.faces.includes(face) ? 'duplicate' : 'notInPack', { card: printFace(face) }),
      );
    return [];
  };
  const piles = compiled.piles.map((pile) => texts.value[pile.index].flatMap((text) => takeCard(text, pile)));

  for (const { index, name, max } of compiled.piles) {
    if (piles[index].length > max) faults.push(error('overfull', { pile: name, max }));
  }
  const missing = unused.map(cardFace).filter((face) => !canLeave(compiled, face));
  if (missing.length > 0) faults.push(error('missing', { cards: missing.map(printFace).join(', ') }));
  return faults.length > 0 ? fail(faults) : ok([...piles, unused.map(turnedUp)]);
}

function textsByPile(
  { rules, piles }: CompiledRules,
  groups: PositionData['piles'],
): Result<string[][], Diagnostic[]> {
  const faults: Diagnostic[] = [];
  const texts = piles.map((): string[] => []);
  for (const [name, lists] of groups.slice(0, 2 * LIMITS.piles)) {
    const group = rules.groups.find((candidate) => candidate.name === name.toLowerCase());
    if (group === undefined) {
      if (lists.length > 0) faults.push(error('unknownGroup', { group: name.slice(0, 40) }));
    } else if (lists.length !== group.piles.length) {
      faults.push(error('pileCount', { group: name, count: group.piles.length, found: lists.length }));
    } else {
      group.piles.forEach((pile, number) => (texts[pile] = lists[number]));
    }
  }
  return faults.length > 0 ? fail(faults) : ok(texts);
}

function canLeave({ rules, piles }: CompiledRules, face: Face): boolean {
  return (
    rankOf(face) === rules.discard ||
    piles.some((pile) => pile.removal.moved || pile.removal.covered || leavesAlone(pile, face))
  );
}
