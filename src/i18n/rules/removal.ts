// Cards that leave the game.
import { inAllLanguages } from '../parts.ts';

export const help = inAllLanguages({
  en: {
    discard: 'Cards that leave the game as soon as they lie face up on top of a pile.',
    'discard none': 'No card leaves by itself.',
    'discard RANK': 'Every card of this rank.',
    remove: 'What leaves the game after a play onto the occupied pile.',
    'remove none': 'Nothing.',
    'remove both': 'The packet and the card that it was played on.',
    'remove moved': 'The packet.',
    'remove covered': 'The card that the packet was played on.',
    'remove between':
      'The top cards of the group’s piles between the source and this one. There must be some, and the packet stays where it was.',
    clear: 'When all the pile’s cards leave the game by themselves, so that sets can be laid together on it.',
    'clear none': 'Never.',
    'clear full': 'When it holds “max” cards.',
    'clear sum': 'Followed by a number: when they lie face up and add up to it (ace 1, king 13).',
  },
  de: {
    discard: 'Karten, die aus dem Spiel gehen, sobald sie offen oben auf einem Stapel liegen.',
    'discard none': 'Keine Karte geht von selbst aus dem Spiel.',
    'discard RANK': 'Jede Karte dieses Werts.',
    remove: 'Was aus dem Spiel geht, nachdem du auf den belegten Stapel gespielt hast.',
    'remove none': 'Nichts.',
    'remove both': 'Das Päckchen und die Karte, auf die es gespielt wurde.',
    'remove moved': 'Das Päckchen.',
    'remove covered': 'Die Karte, auf die das Päckchen gespielt wurde.',
    'remove between':
      'Die obersten Karten aller Stapel der Gruppe zwischen der Herkunft und diesem. Es muss welche geben, und das Päckchen bleibt, wo es war.',
    clear:
      'Wann alle Karten des Stapels von selbst aus dem Spiel gehen. So lassen sich Sätze auf ihm zusammenlegen.',
    'clear none': 'Nie.',
    'clear full': 'Wenn „max“ Karten auf ihm liegen.',
    'clear sum': 'Mit einer Zahl dahinter: wenn sie offen liegen und diese Summe ergeben (Ass 1, König 13).',
  },
});

export const book = inAllLanguages({
  en: {
    discard: '{{ranks}} leave the game as soon as they lie face up on top of a pile.',
    clearFull: 'As soon as the pile is full, its cards leave the game.',
    clearSum: 'As soon as the cards here add up to {{total}}, they leave the game.',
    'remove between': 'Both then stay where they were, and the cards between them leave the game.',
    'remove both': 'Both cards then leave the game.',
    'remove moved': 'The card that you played then leaves the game.',
    'remove covered': 'The card that you covered then leaves the game.',
  },
  de: {
    discard: '{{ranks}} gehen aus dem Spiel, sobald sie offen oben auf einem Stapel liegen.',
    clearFull: 'Sobald der Stapel voll ist, gehen seine Karten aus dem Spiel.',
    clearSum: 'Sobald die Karten hier zusammen {{total}} ergeben, gehen sie aus dem Spiel.',
    'remove between': 'Beide bleiben dann an ihrem Platz, und die Karten dazwischen gehen aus dem Spiel.',
    'remove both': 'Beide Karten gehen dann aus dem Spiel.',
    'remove moved': 'Die gespielte Karte geht dann aus dem Spiel.',
    'remove covered': 'Die zugedeckte Karte geht dann aus dem Spiel.',
  },
});
