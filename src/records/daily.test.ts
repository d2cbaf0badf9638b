import { expect, test } from 'vitest';
import { dateOf, dayOfDeal } from '../core/calendar.ts';
import { gamesByDay, markOf, streaksOf } from './daily.ts';
import { highlightsOf } from './highlights.ts';
import { recordWith, resultWith } from './records.test-support.ts';
import { summarise } from './summary.ts';

let games = 0;

function ended(deal: number, on: number, result = {}, fields = {}) {
  const endedAt = dateOf(on).getTime() + ++games;
  return summarise(
    recordWith({ id: `game-${games}`, deal, result: resultWith({ endedAt, ...result }), ...fields }),
  );
}

test('only the numbers of real days are daily deals', () => {
  expect([20280229, 320280229, 20270229, 999999, 1020280229].map(dayOfDeal)).toEqual([
    ...[20280229, 20280229],
    ...[undefined, undefined, undefined],
  ]);
});

test('a day has the best mark of its games, and says if that came late', () => {
  const lost = ended(20270301, 20270301, { outcome: 'lost' });
  const helped = ended(120270301, 20270301, {}, { help: { hint: 1 } });
  const late = ended(20270301, 20270305);
  const practice = ended(20270301, 20270301, {}, { uncounted: true });
  const marks = [[practice], [lost, practice], [lost, helped], [lost, helped, late]].map((day) =>
    markOf(gamesByDay(day).get(20270301)),
  );
  expect(marks).toEqual([
    undefined,
    { kind: 'tried', late: false },
    { kind: 'won', late: false },
    { kind: 'unhelped', late: true },
  ]);
});

test('a streak counts the days that were won in time, across the end of a year', () => {
  const won = [20261227, 20261228, 20261229, 20261231, 20270101].map((day) => ended(day, day));
  const all = [...won, ended(20261230, 20270101), ended(20270101, 20270101)];
  expect([20270101, 20270102, 20270103].map((today) => streaksOf(all, today).present)).toEqual([2, 2, 0]);
  expect(streaksOf(all, 20270103).longest).toBe(3);
});

test('a game that runs past midnight is in time, but not one that is won days later or beforehand', () => {
  const startedAt = dateOf(20270301).getTime();
  const games = [
    ended(20270301, 20270302, {}, { startedAt }),
    ended(20270301, 20270303, {}, { startedAt }),
    ended(20270302, 20270301, {}, { startedAt }),
  ];
  expect(games.map((game) => markOf([game])?.late)).toEqual([false, true, true]);
});

test('what was special is judged against the games before, whenever it is asked', () => {
  const all = [
    ended(1, 20270101, { outcome: 'lost', score: 3 }),
    ended(2, 20270102, { moves: 9, playedMs: 50 }),
    ended(3, 20270103, { moves: 8, playedMs: 50 }),
    ended(4, 20270104, { moves: 8, playedMs: 40, score: 11 }),
  ];
  expect(all.map(({ id }) => highlightsOf(id, all))).toEqual([
    [],
    [{ kind: 'firstWin' }],
    [{ kind: 'fewestMoves' }, { kind: 'streak', count: 2 }],
    [{ kind: 'bestScore' }, { kind: 'bestTime' }, { kind: 'streak', count: 3 }],
  ]);
});
