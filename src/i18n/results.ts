import { defineTexts } from './texts.ts';

/** What was special about a game, and the line that tells others of it. */
export const resultTexts = defineTexts('results', {
  en: {
    firstWin: 'Your first win in this game',
    bestTime: 'Your best time',
    fewestMoves: 'Your fewest moves',
    bestScore: 'Your best score',
    streak: '{{count}} wins in a row',
    dailyWon: 'Daily deal won',
    dayStreak: 'Daily deals: {{count}} days in a row',
    line: '{{game}}, deal of {{date}}: {{result}}',
    lineWon: 'won in {{time}} and {{moves}}',
    lineNotWon: 'not won',
    linePoints: '{{count, number}} points',
    lineUnhelped: 'without help',
    lineStreak: '{{count}} days in a row',
  },
  de: {
    firstWin: 'Dein erster Sieg in diesem Spiel',
    bestTime: 'Deine Bestzeit',
    fewestMoves: 'So wenige Züge wie noch nie',
    bestScore: 'Deine höchste Punktzahl',
    streak: '{{count}} Siege in Folge',
    dailyWon: 'Spiel des Tages gewonnen',
    dayStreak: 'Spiele des Tages: {{count}} Tage in Folge',
    line: '{{game}}, Spiel vom {{date}}: {{result}}',
    lineWon: 'gewonnen in {{time}}, {{moves}}',
    lineNotWon: 'nicht gewonnen',
    linePoints: '{{count, number}} Punkte',
    lineUnhelped: 'ohne Hilfe',
    lineStreak: '{{count}} Tage in Folge',
  },
});
