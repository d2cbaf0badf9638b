import { describe, expect, it } from 'vitest';
import { Random } from '../../core/random.ts';
import { unwrap } from '../../core/result.ts';
import { file, RULE_FILES, rulesOf } from '../../rules/rules.test-support.ts';
import { randomPatience } from '../random-rules.test-support.ts';
import { gameOf } from '../scene.test-support.ts';
import { TableView } from '../view/table-view.ts';
import { overlap } from './block.ts';
import { faultsOf } from './faults.test-support.ts';
import { layOut } from './layout.ts';
import { spreadPile } from './spread.ts';

const DESKTOP = { width: 1280, height: 750 };
const PHONE = { width: 390, height: 660 };
const LANDSCAPE = { width: 788, height: 390 };

const bundled = (id) => RULE_FILES.find(({ name }) => name === `games/${id}.patience`)!.text;
const placesOf = (text, size = DESKTOP) => layOut(rulesOf(file(`${text}; [stock]; deal= none`)), size).places;

function spread(game, state, size) {
  const layout = layOut(game.rules, size);
  return new TableView(game, state).piles.map((pile) => spreadPile(pile, layout));
}

function afterRandomPlay(game, steps) {
  const random = new Random(1);
  let state = game.start(1);
  for (let moves = game.moves(state); steps-- > 0 && moves.length > 0; moves = game.moves(state)) {
    state = unwrap(game.play(state, moves[random.below(moves.length)]));
  }
  return state;
}

describe('every pile stays on the table and clear of the others', () => {
  it('in the bundled games', () => {
    const faults = RULE_FILES.filter(({ name }) => name.startsWith('games')).flatMap(({ name, text }) => {
      const game = gameOf(text.replaceAll(';', ','));
      const state = afterRandomPlay(game, 40);
      return [DESKTOP, PHONE, LANDSCAPE].flatMap((size) => {
        const extents = spread(game, state, size).map(({ extent }) => extent);
        return faultsOf(game.rules, extents, size).map((fault) => `${name} at ${size.width}: ${fault}`);
      });
    });
    expect(faults).toEqual([]);
  });

  it('in random games', () => {
    for (let seed = 1; seed <= 60; seed++) {
      const game = randomPatience(seed, 52);
      const size = [DESKTOP, PHONE, LANDSCAPE][seed % 3];
      const extents = spread(game, afterRandomPlay(game, 30), size).map(({ extent }) => extent);
      expect(faultsOf(game.rules, extents, size), game.text).toEqual([]);
    }
  });

  it.each(['row', 'column', 'grid 16', 'ring', 'flow'])('with 255 piles in the shape %s', (shape) => {
    const rules = rulesOf(file(`decks= 8; [reserve x255]; cards= 1; shape= ${shape}; [stock]; deal= none`));
    expect(faultsOf(rules, layOut(rules, DESKTOP).places, DESKTOP)).toEqual([]);
  });

  it('but gives finite numbers even where there is no room', () => {
    const { places } = layOut(rulesOf(bundled('klondike')), { width: 1, height: 1 });
    expect(places.flatMap(({ x, y, width, room }) => [x, y, width, room]).every(Number.isFinite)).toBe(true);
  });
});

describe('spreads', () => {
  const HEADINGS = {
    none: [0, 0],
    down: [0, 1],
    left: [-1, 0],
    up: [0, -1],
    right: [1, 0],
    'down-left': [-1, 1],
    'up-left': [-1, -1],
    'down-right': [1, 1],
    'up-right': [1, -1],
  };

  it.each(Object.entries(HEADINGS))('%s runs that way, within the table', (direction, heading) => {
    const game = gameOf(`[tableau x4]; cards= 13; spread= ${direction}; [foundation x4]`);
    for (const size of [DESKTOP, PHONE]) {
      const piles = spread(game, game.start(1), size);
      const [base, top] = [piles[0].cards[0], piles[0].cards[12]];
      expect([Math.sign(top.x - base.x), Math.sign(top.y - base.y)]).toEqual(heading);
      expect(
        faultsOf(
          game.rules,
          piles.map(({ extent }) => extent),
          size,
        ),
      ).toEqual([]);
    }
  });

  it('fan only as many top cards as the limit says', () => {
    const game = gameOf('[reserve]; cards= 10; spread= right 3; [stock]; deal= none');
    const [{ cards }] = spread(game, game.start(1), DESKTOP);
    expect(cards.map(({ x }) => x > cards[0].x)).toEqual([...Array(8).fill(false), true, true]);
  });
});

describe('shapes', () => {
  it('a grid breaks after its number of columns', () => {
    const [first, , third, fourth] = placesOf('[reserve x6]; shape= grid 3');
    expect([third.y, fourth.x]).toEqual([first.y, first.x]);
    expect(fourth.y).toBeGreaterThan(first.y);
  });

  it('a pyramid has each pile above the middle of the two that cover it', () => {
    const [tip, left, right] = placesOf('[reserve x6]; shape= pyramid; cards= 1');
    expect(Math.abs(tip.x - (left.x + right.x) / 2)).toBeLessThanOrEqual(1);
    expect(left.y - tip.y).toBeGreaterThan(0);
    expect(overlap(tip, right)).toBeGreaterThan(0);
  });

  it('a ring is numbered like a clock, around a single pile', () => {
    const places = placesOf('[foundation x12]; shape= ring; [cell]');
    const sides = [2, 5, 8, 11].map((hour) =>
      [places[hour].x - places[12].x, places[hour].y - places[12].y].map(Math.sign),
    );
    expect(sides).toEqual([
      [1, 0],
      [0, 1],
      [-1, 0],
      [0, -1],
    ]);
  });

  it('a flow closes up', () => {
    const game = gameOf('suits= spades; ranks= ace..three; [reserve x3]; shape= flow; cards= 1');
    const start = game.start(1);
    const [first, second, third, out] = start.piles;
    const closed = spread(game, { ...start, piles: [[], second, third, [...out, ...first]] }, DESKTOP);
    expect(closed[1].base).toEqual(spread(game, start, DESKTOP)[0].base);
  });

  it('`at` and `TButton` count in the same units', () => {
    const text =
      'TButton= 2,1,1,0.5,Deal,deal; [cell x2]; at= 0 0, 2 0; [stock]; deal= none; at= 1 1; [reserve]; at= 0 1';
    const { places, buttons } = layOut(rulesOf(file(text)), DESKTOP);
    expect([buttons[0].x, buttons[0].y]).toEqual([places[1].x, places[2].y]);
    expect(Math.abs(places[2].x - (places[0].x + places[1].x) / 2)).toBeLessThanOrEqual(1);
  });
});

describe('on a phone', () => {
  const gallery = rulesOf(bundled('bildergalerie'));

  it('eight columns get cards of 45 pixels, since the stock moves to the bottom', () => {
    const { card, places } = layOut(gallery, PHONE);
    expect(card.width).toBeGreaterThanOrEqual(45);
    expect(places[gallery.stock!].y + card.height).toBeGreaterThan(PHONE.height - 20);
  });

  it.each([PHONE, LANDSCAPE])('the stock lies on the side of the hand that plays', (size) => {
    const stockAt = (leftHanded) =>
      layOut(gallery, size, { leftHanded }).places[gallery.stock!].x / size.width;
    expect(stockAt(false)).toBeGreaterThan(0.6);
    expect(stockAt(true)).toBeLessThan(0.3);
  });

  it('a grid keeps rows of thirteen whole, and folds them only when they are far longer', () => {
    const lines = (columns, size) =>
      new Set(
        placesOf(`[reserve x${2 * columns}]; shape= grid ${columns}; cards= 1`, size)
          .slice(0, columns)
          .map(({ y }) => y),
      ).size;
    expect([lines(13, PHONE), lines(24, PHONE), lines(16, DESKTOP)]).toEqual([1, 2, 1]);
  });

  it('thirteen columns wrap, and ten stay in one row', () => {
    const rows = (piles) =>
      new Set(
        placesOf(`[tableau x${piles}]; cards= 4`, PHONE)
          .slice(0, piles)
          .map(({ y }) => y),
      ).size;
    expect([rows(10), rows(13) > 1]).toEqual([1, true]);
  });
});
