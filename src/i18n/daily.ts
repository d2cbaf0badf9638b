import { defineTexts } from './texts.ts';

/** The daily deals and their calendar. */
export const dailyTexts = defineTexts('daily', {
  en: {
    title: 'Daily deals',
    today: 'Today’s deals',
    calendar: 'Calendar',
    previousMonth: 'Previous month',
    nextMonth: 'Next month',
    streak_one: 'One day in a row',
    streak_other: '{{count}} days in a row',
    noStreak: 'Win one to begin a streak',
    presentStreak: 'Days in a row',
    longestStreak: 'Longest streak',
    unhelped: 'won without help',
    won: 'won',
    tried: 'tried',
    late: 'played later',
    note: 'Everybody gets the same cards on the same date. A day counts for your streak if you win one of its deals on that day.',
  },
  de: {
    title: 'Spiele des Tages',
    today: 'Spiele des Tages',
    calendar: 'Kalender',
    previousMonth: 'Voriger Monat',
    nextMonth: 'Nächster Monat',
    streak_one: 'Ein Tag in Folge',
    streak_other: '{{count}} Tage in Folge',
    noStreak: 'Mit einem Sieg beginnt deine Serie',
    presentStreak: 'Tage in Folge',
    longestStreak: 'Längste Serie',
    unhelped: 'ohne Hilfe gewonnen',
    won: 'gewonnen',
    tried: 'versucht',
    late: 'nachgeholt',
    note: 'Am selben Tag bekommen alle dieselben Karten. Für deine Serie zählt ein Tag, wenn du eines seiner Spiele noch am selben Tag gewinnst.',
  },
});
