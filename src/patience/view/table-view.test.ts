import { expect, it } from 'vitest';
import { unwrap } from '../../core/result.ts';
import { scene } from '../scene.test-support.ts';
import { changesBetween } from './changes.ts';
import { TableView, targetsOf } from './table-view.ts';

const RULES = '[tableau x3]; face= top; take= any; run= alternate down; suit= alternate';
const { game, state } = scene(RULES, { tableau: '2c 9H 8S 7H | 10S | 10C' });
const view = new TableView(game, state);
const next = new TableView(game, unwrap(game.play(state, 'tableau1-tableau2:3')), view);

it('has no face for a face-down card, and knows the inside of a run', () => {
  const { cards } = view.piles[0];
  expect(cards.map(({ face }) => face !== undefined)).toEqual([false, true, true, true]);
  expect(cards.map(({ inRun }) => Boolean(inRun))).toEqual([false, false, true, false]);
});

it('lists the moves of the game, with their cards and places', () => {
  expect(view.moves.map(({ text }) => text)).toEqual(game.moves(state));
  expect(targetsOf(view.moves, view.gripAt(0, 1)!)).toEqual([1, 2]);
  expect(view.moveOnto(view.gripAt(0, 1)!, 2)).toBe('tableau1-tableau3:3');
});

it('keeps the object of a pile that a move leaves alone', () => {
  expect([0, 1, 2].map((pile) => next.piles[pile] === view.piles[pile])).toEqual([false, false, true]);
});

it('tells which cards a move has carried and turned', () => {
  expect(changesBetween(view, next).map(({ from, to, turned }) => [from, to, turned])).toEqual([
    [0, 0, true],
    ...Array(3).fill([0, 1, false]),
  ]);
});
