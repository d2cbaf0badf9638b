import { readFileSync } from 'node:fs';
import { describe, expect, test } from 'vitest';
import { unwrap } from '../../core/result.ts';
import { TOLERANCES } from '../../patience/analysis/tolerance.ts';
import { automaticMove } from '../../patience/autoplay.ts';
import { finishingMoves } from '../../patience/finish.ts';
import { parsePatience } from '../../patience/game.ts';
import { gameOf, scene } from '../../patience/scene.test-support.ts';
import { explore, planToProve } from '../exhaustive.test-support.ts';
import { advisePatience } from '../fair/advise.ts';
import { isStuck } from '../fair/stuck.ts';
import { PRUNINGS } from '../prunings/pruning.ts';
import { Solver } from '../solver.ts';
import { MOST_POSITIONS } from './examiner.test-support.ts';
import { examine, examineMutant, WITNESSES_FILE } from './mutation.test-support.ts';

test('no argument tolerates more than it was reviewed for', async () => {
  const lines = TOLERANCES.map(({ name, facts }) => `${name}\n  ${[...facts].sort().join(' ')}\n`);
  await expect(lines.sort().join('')).toMatchFileSnapshot('../../../test-data/tolerances.txt');
});

test.each(JSON.parse(readFileSync(WITNESSES_FILE, 'utf8')))(
  '$tolerance is right not to tolerate $fact',
  ({ tolerance: name, fact, rules, position }) => {
    const tolerance = TOLERANCES.find((known) => known.name === name);
    const game = unwrap(parsePatience(rules));
    const places = explore(game, unwrap(game.fromPosition(position)), 4 * MOST_POSITIONS).slice(0, 1);
    expect(examine(tolerance, game, places).faults).toEqual([]);
    expect(examineMutant({ tolerance, fact }, game, places).fails).toBe(true);
  },
);

describe('a fact that no argument has heard of', () => {
  const KLONDIKE =
    '[stock]; redeals= unlimited; [waste]; [foundation]; auto= safe; [tableau x2]; face= top; suit= alternate';
  const withNovelty = (game) => {
    for (const pile of game.compiled.piles) pile.facts.add('novel');
    return game;
  };
  const bothWays = (groups, ask) =>
    [(game) => game, withNovelty].map((change) => {
      const { game, state } = scene(KLONDIKE, groups);
      return ask(change(game), state);
    });

  test('switches the prunings off', () => {
    const game = gameOf(
      'suits= spades hearts; ranks= ace..five; [foundation x2]; [tableau x4]; cards= 3, 3, 2, 2',
    );
    const [none, all] = [planToProve(game, []), planToProve(game, PRUNINGS)];
    const novel = planToProve(game, PRUNINGS);
    withNovelty({ compiled: novel.real });
    const answers = (plan) =>
      [1, 2, 3].map((deal) => new Solver(game, plan).solve(game.start(deal), { nodes: 1e4 }));
    expect(answers(novel)).toEqual(answers(none));
    expect(answers(all)).not.toEqual(answers(none));
  });

  test('stops autoplay', () => {
    expect(bothWays({ waste: 'AS' }, automaticMove)).toEqual(['waste-foundation', undefined]);
  });

  test('withholds Finish', () => {
    const finishes = (game) => finishingMoves(game, game.start(1))?.length;
    const rules = 'suits= spades; ranks= ace..two; [foundation]; [tableau x2]; cards= 1';
    expect([finishes(gameOf(rules)), finishes(withNovelty(gameOf(rules)))]).toEqual([2, undefined]);
  });

  test('silences the notice of a dead end', () => {
    const stuck = (game, state) => isStuck(game, state, { nodes: 1000 });
    expect(bothWays({ waste: '9S 4H', tableau: '2c 2H | 2s 2D' }, stuck)).toEqual([true, false]);
  });

  test('makes every move a guess while a card is unseen', () => {
    const hint = (game, state) => advisePatience(game, state, { nodes: 100 })?.move;
    expect(bothWays({ tableau: '2c AS | 2s 2D' }, hint)).toEqual(['tableau1-foundation', undefined]);
  });
});
