import { defineTexts } from './texts.ts';

/** The dialog behind New. */
export const newTexts = defineTexts('new', {
  en: {
    title: 'New game',
    variant: 'Variant',
    standard: 'Standard',
    newDeal: 'New deal',
    again: 'This deal again',
    today: 'Today’s deal',
  },
  de: {
    title: 'Neue Partie',
    variant: 'Variante',
    standard: 'Standard',
    newDeal: 'Neues Spiel',
    again: 'Dieselben Karten noch einmal',
    today: 'Spiel des Tages',
  },
});
