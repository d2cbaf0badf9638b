// What players type into the search besides a game's name. A search takes every language at once.
import type { Language } from './language.ts';

interface SearchWords {
  /** What any game here may be called, alone or at the end of a compound. */
  readonly patience: string;
  /** Other words that tell no game from another. */
  readonly filler: string;
  /** From one upwards. */
  readonly numbers: string;
  readonly larger: Readonly<Record<number, string>>;
  /** These and the next two are ways to ask for a kind of scoring, or for an easy game. */
  readonly points: string;
  readonly vegas: string;
  readonly easy: string;
}

export const SEARCH_WORDS: Record<Language, SearchWords> = {
  en: {
    patience: 'patience patiences solitaire solitaires',
    filler: 'the a an and of with game games card cards',
    numbers:
      'one two three four five six seven eight nine ten eleven twelve thirteen fourteen fifteen sixteen',
    larger: { 30: 'thirty', 40: 'forty' },
    points: 'points score scoring',
    vegas: 'Las Vegas casino',
    easy: 'beginner',
  },
  de: {
    patience: 'Patience Patiencen Solitär',
    filler: 'der die das des ein eine und mit Spiel Spiele Kartenspiel Karte Karten',
    numbers:
      'eine zwei drei vier fünf sechs sieben acht neun zehn elf zwölf dreizehn vierzehn fünfzehn sechzehn',
    larger: { 30: 'dreißig', 40: 'vierzig' },
    points: 'Punkte Wertung',
    vegas: 'Las Vegas Kasino',
    easy: 'leichte einfach einfache Anfänger',
  },
};
