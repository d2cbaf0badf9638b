// The table in words, for screen readers. A face-down card is never named.
import { faceOf, printFace } from '../../core/cards.ts';
import { cardName, suitName } from '../../i18n/cards.ts';
import { pileName } from '../../i18n/piles.ts';
import { tableTexts } from '../../i18n/table.ts';
import type { Wish } from '../../patience/slots.ts';
import type { CardChange } from '../../patience/view/changes.ts';
import type { CardView, PileView } from '../../patience/view/pile-view.ts';
import type { Pile, Rules } from '../../rules/rules.ts';
import { settings } from '../shell/settings.svelte.ts';
import { translator } from '../shell/words.ts';

const t = translator(tableTexts);

/** A change to more piles than this is a new layout, which is better explored than listened to. */
const MOST_PILES_TOLD = 14;
const MOST_CARDS_NAMED = 3;

export function nameOfPile(rules: Rules, index: number): string {
  const { group, number } = rules.piles[index];
  return pileName(rules.groups[group], number, settings.language);
}

export function nameOfCard({ face }: CardView): string {
  return face === undefined ? t('faceDown', { count: 1 }) : cardName(face, settings.language);
}

function isFaceDown({ face }: CardView): boolean {
  return face === undefined;
}

export function nameOfCards(cards: readonly CardView[]): string {
  if (cards.every(isFaceDown)) return t('faceDown', { count: cards.length });
  if (cards.length <= MOST_CARDS_NAMED) return cards.map(nameOfCard).join(', ');
  return t('packet', { card: nameOfCard(cards[0]), count: cards.length - 1 });
}

/** "Tableau 3: six of hearts, under it seven of spades, 2 cards face down". */
export function describePile(rules: Rules, view: PileView): string {
  const { index, cards, wish, standing, passesLeft } = view;
  const pile = rules.piles[index];
  const { shape } = rules.groups[pile.group];
  const name = nameOfPile(rules, index);
  const title =
    shape.kind === 'grid' ? t('inRow', { pile: name, row: Math.ceil(pile.number / shape.columns) }) : name;
  const facts = wish
    ? [t('empty'), describeWish(wish)]
    : [...describeCards(cards, pile), standing && t(standing), view.covered && t('covered')];
  facts.push(view.locked && t('locked'));
  if (passesLeft !== undefined)
    facts.push(passesLeft === 0 ? t('lastPass') : t('redeals', { count: passesLeft }));
  return `${title}: ${facts.filter(Boolean).join(', ')}`;
}

/** From the top down, as far as the pile is fanned. */
function describeCards(cards: readonly CardView[], { spread }: Pile): (string | false)[] {
  const faceUp = cards.filter((card) => !isFaceDown(card)).reverse();
  const [top, ...below] = faceUp.slice(0, spread.direction === 'none' ? 1 : spread.limit).map(nameOfCard);
  const unnamed = faceUp.length - below.length - 1;
  return [
    top,
    below.length > 0 && t('under', { cards: below.join(', ') }),
    unnamed > 0 && t('more', { count: unnamed }),
    cards.length > faceUp.length && t('faceDown', { count: cards.length - faceUp.length }),
  ];
}

function describeWish(wish: Wish): string | false {
  if (wish.kind !== 'card') return wish.kind === 'sequence' && t('takesSequence');
  const { rank, suit } = wish;
  if (suit === undefined) return rank !== undefined && t('takesRank', { rank });
  return rank === undefined
    ? t('takesSuit', { suit: suitName(suit, settings.language) })
    : t('takesCard', { card: printFace(faceOf(suit, rank)) });
}

export function describeChanges(rules: Rules, changes: readonly CardChange[]): string {
  const moved = changes.filter(({ from, to }) => from !== to);
  const targets = [...new Set(moved.map(({ to }) => to))];
  if (targets.length > MOST_PILES_TOLD) return t('relaid');
  const arrivals = targets.map((target) => {
    const cards = nameOfCards(moved.filter(({ to }) => to === target).map(({ card }) => card));
    return target === rules.piles.length
      ? t('left', { cards })
      : t('went', { cards, pile: nameOfPile(rules, target) });
  });
  const turns = changes
    .filter(({ from, to, card }) => from === to && !isFaceDown(card))
    .map(({ to, card }) => t('turnedUp', { pile: nameOfPile(rules, to), cards: nameOfCard(card) }));
  return [...arrivals, ...turns].join(' ');
}
