import { readFileSync } from 'node:fs';
import { describe, expect, test } from 'vitest';
import { ALL_FACES, parseFace, printFace } from '../core/cards.ts';
import { checkGameLaws } from '../core/game-laws.test-support.ts';
import { Random } from '../core/random.ts';
import { CHIP_VALUES } from './chips.ts';
import { drawVingtEtUn } from './draw.ts';
import { vingtEtUn as game } from './game.ts';
import { tallyOf, totalOf } from './hand.ts';
import { wasShuffled } from './pack.ts';
import { facesOf, type VingtEtUnState } from './state.ts';
import { packFrom, stateAfter, stacked } from './table.test-support.ts';

function refusal(state: VingtEtUnState, move: string) {
  const played = game.play(state, move);
  return played.ok ? undefined : played.error.code.split(':')[1];
}

function conserved({ pack, hands, bankCards, player, bank }: VingtEtUnState) {
  const cards = [...pack.fresh, ...pack.seen, ...pack.unseen, ...hands.flatMap(facesOf), ...bankCards];
  return { cards: cards.sort((a, b) => a - b), chips: player + bank };
}

describe('hands', () => {
  const { cases } = JSON.parse(readFileSync('test-data/vectors/vingt-et-un-hands.json', 'utf8'));

  test.each<{ player: string[]; bank: string[]; winner: string; why: string }>(cases)(
    '$why',
    ({ player, bank, winner }) => {
      const order = [player[0], bank[0], player[1], bank[1], ...player.slice(2), ...bank.slice(2)];
      let state = stacked(order.join(' '), 'stake:10' + ' twist'.repeat(player.length - 2));
      if (state.phase === 'player') state = stateAfter(state, 'stick');
      state = stateAfter(state, 'twist '.repeat(bank.length - 2));
      if (state.phase === 'bank') state = stateAfter(state, 'stick');
      expect(game.moves(state)).toEqual(['next']);
      expect(game.status(state).score).toBe(winner === 'player' ? 110 : 90);
    },
  );

  test.each([
    ['AS AH AD 6C', 19],
    ['AS AH 10D', 12],
  ])('%s counts %i in any order', (cards, total) => {
    const faces = cards.split(' ').map((card) => parseFace(card)!);
    const orders = faces.map((_, cut) => [...faces.slice(cut), ...faces.slice(0, cut)]);
    expect(orders.map((order) => totalOf(tallyOf(order)))).toEqual(orders.map(() => total));
  });
});

describe('stakes', () => {
  test('are exactly the amounts that ten chips can make', () => {
    let amounts = new Set([0]);
    for (let chip = 0; chip < 10; chip++) {
      amounts = new Set([...amounts].flatMap((sum) => [sum, ...CHIP_VALUES.map((value) => sum + value)]));
    }
    amounts.delete(0);
    const state = stacked('', '', { player: 900, bank: 900 });
    const listed = game.moves(state).filter((move) => move.startsWith('stake'));
    expect(new Set(listed)).toEqual(new Set([...amounts].map((amount) => `stake:${amount}`)));
    expect(refusal(state, 'stake:499')).toBe('tooManyChips');
  });

  test('never exceed the purse or what the bank can cover, buys and a split included', () => {
    expect(refusal(stacked(''), 'stake:101')).toBe('purseTooSmall');
    expect(refusal(stacked(''), 'stake:0')).toBe('atLeastOne');
    expect(refusal(stacked('', '', { bank: 12 }), 'stake:13')).toBe('bankCannotCover');
    const aces = stacked('AS 9C AH 9D', 'stake:10', { bank: 12 });
    expect(['buy:2', 'buy:3', 'split'].map((move) => refusal(aces, move))).toEqual([
      undefined,
      'bankCannotCover',
      'bankCannotCover',
    ]);
  });

  test('a buy costs from 1 to the first stake and mixes freely with twists', () => {
    const state = stacked('2S 10C 3S 10D 2H 4H 5H', 'stake:5 buy:3 twist');
    expect(refusal(state, 'buy:6')).toBe('buyTooHigh');
    expect(state.hands[0].cards.map((card) => card.shown)).toEqual([false, false, false, true]);
    const trick = stateAfter(state, 'buy:5');
    expect(game.status(trick)).toEqual({ outcome: 'playing', score: 100, turn: 'computer' });
    expect(game.status(stateAfter(trick, 'stick')).score).toBe(113);
  });
});

describe('turns', () => {
  test('neither side may stick under 16', () => {
    expect(refusal(stacked('10S 2C 5S 3C', 'stake:1'), 'stick')).toBe('tooLowToStick');
    expect(game.moves(stacked('10S 10C 6S 5C', 'stake:1 stick'))).toEqual(['twist']);
  });

  test('the bank plays out against a two-card 21', () => {
    const state = stacked('AS 10C KS 6C', 'stake:1 stick');
    expect(game.moves(state)).toEqual(['twist', 'stick']);
  });

  test('a card can be shown once, from the first on', () => {
    const state = stacked('', 'show:1 stake:1');
    expect([1, 2, 3].map((card) => refusal(state, `show:${card}`))).toEqual([
      'alreadyShown',
      undefined,
      'noSuchCard',
    ]);
  });

  test('the game ends when either side is broke', () => {
    const cards = '10S 10C 9S 8C';
    expect(game.status(stacked(cards, 'stake:7 stick stick', { bank: 7 })).outcome).toBe('won');
    expect(game.status(stacked(cards, 'stake:100')).outcome).toBe('playing');
    expect(game.status(stacked(`${cards} KD`, 'stake:100 twist'))).toMatchObject({
      outcome: 'lost',
      score: 0,
    });
  });
});

describe('split aces', () => {
  test('are played in turn, and an ace with a ten beats a longer 21', () => {
    const state = stacked('AS 7C AH 7D KS 9H 7H', 'stake:10 split stick stick twist stick');
    expect(state.hands.map((hand) => facesOf(hand).map(printFace))).toEqual([
      ['AS', 'KS'],
      ['AH', '9H'],
    ]);
    expect(state.player).toBe(100 + 10 - 10);
  });

  test('a bust loses its stake at once while the other hand goes on', () => {
    const state = stacked('AS 9C AH 9D 5S KH KS QS', 'stake:10 split twist twist');
    expect(game.status(state)).toEqual({ outcome: 'playing', score: 90, turn: 'player' });
    expect(stateAfter(state, 'stick stick').player).toBe(100);
  });

  test('only aces split, and only once', () => {
    expect(refusal(stacked('8S 9C 8H 9D', 'stake:1'), 'split')).toBe('splitAcesOnly');
    expect(refusal(stacked('AS 9C AH 9D AD AC', 'stake:1 split'), 'split')).toBe('splitOnce');
  });
});

describe('the pack', () => {
  test('is shuffled in mid-hand, without the cards on the table', () => {
    const before = stacked('2S 9C 3S 9D', 'stake:1', { seen: 48 });
    const after = stateAfter(before, 'twist');
    expect(wasShuffled(before.pack, after.pack)).toBe(true);
    expect(after.pack).toMatchObject({ fresh: { length: 47 }, seen: [] });
    expect(conserved(after).cards).toEqual(ALL_FACES);
  });

  test('deals and their reshuffles never change', () => {
    const opening = (state: VingtEtUnState) =>
      (game.toPosition(state).next as string[]).slice(0, 8).join(' ');
    expect(opening(game.start(1))).toMatchInlineSnapshot(`"3H QS KC 7H 7D 9S 8H 4H"`);
    expect(opening(game.start(2 ** 32 - 1))).toMatchInlineSnapshot(`"JH 5D 7S 8D 10D 4S JD 10C"`);
    let state = game.start(1);
    for (let step = 0; step < 150; step++) {
      state = stateAfter(
        state,
        ['stake:1', 'stick', 'twist', 'next'].find((move) => game.play(state, move).ok)!,
      );
    }
    expect([opening(state), state.player]).toMatchInlineSnapshot(`
      [
        "7S QS 3C JD 7D 9C 8S 8H",
        95,
      ]
    `);
  });
});

describe('giving up', () => {
  test.each([
    ['before a stake', '10S 10C 9H 8D', '', 100],
    ['with both cards seen', '10S 10C 5H 8D', 'stake:100', 0],
    ['after a buy', '4S 10C 5H 8D 3D', 'stake:10 buy:5', 85],
    ['while the bank plays', '10S 10C KH 8D', 'stake:10 stick', 90],
    ['after one split hand is bust', 'AS 10C AH 8D 9S 9H KS QS', 'stake:10 split twist twist', 80],
    ['after the payout', '10S 10C KH 8D', 'stake:10 stick stick', 110],
  ])('%s forfeits what is on the table, and no more', (_, cards, moves, score) => {
    const state = stacked(cards, `${moves} resign`);
    expect(game.status(state)).toMatchObject({ outcome: 'lost', score });
    expect(game.toPosition(state)).toMatchObject({ player: score, bank: 500 - score });
    expect(game.fromPosition(game.toPosition(state))).toEqual({ ok: true, value: state });
  });

  test('a position from version 1.0 loads, though its bank has yet to get the stake', () => {
    const state = stacked('10S 10C 5H 8D', '', { player: 400, bank: 100, moves: ['stake:100', 'resign'] });
    expect(state).toMatchObject({ player: 300, bank: 200, resigned: true });
  });
});

describe('positions', () => {
  const faults = (position: unknown) => {
    const loaded = game.fromPosition(position);
    return loaded.ok ? [] : loaded.error.map((fault) => fault.message);
  };
  const start = { next: packFrom('AS KH'), player: 100, bank: 400 };

  test('a starting position comes back as it was given', () => {
    expect(game.toPosition(stacked('AS KH'))).toMatchObject(start);
  });

  test('faults are named', () => {
    expect(faults({ ...start, next: start.next.with(1, 'AS') })).toEqual([
      'AS is in the pack more than once.',
      'KH is missing from the pack.',
    ]);
    expect(faults({ ...start, next: start.next.with(1, '1X') })[0]).toContain('1X');
    expect(faults({ ...start, bank: 1.5 })[0]).toContain('“bank”');
    expect(faults({ ...start, seen: 40, unseen: 40 })[0]).toContain('“seen”');
    expect(faults({ ...start, moves: ['stake:200'] })[0]).toContain('stake:200');
    expect(faults(null)[0]).toContain('object');
  });
});

test('the drawing hides the bank’s cards until it plays', () => {
  const state = stacked('10S KC 4H 7D 5D', 'stake:5 twist');
  expect(drawVingtEtUn(state)).toMatchInlineSnapshot(`
    "Bank    ##  ##
    Player 10s  4h  5D           19, stake 5

    Chips: player 100, bank 400. Cards before the next shuffle: 47."
  `);
  expect(drawVingtEtUn(stateAfter(state, 'stick stick'))).toMatchInlineSnapshot(`
    "Bank    KC  7D               17
    Player 10s  4h  5D           19, stake 5, won

    Chips: player 105, bank 395. Cards before the next shuffle: 47."
  `);
});

test('the laws of every game hold', () => {
  for (let deal = 1; deal <= 12; deal++) {
    checkGameLaws(game, {
      deal,
      steps: 60,
      candidates: (_, random) => [
        ...['twist', 'stick', 'split', 'next', 'stake:01', 'buy'],
        ...['stake', 'buy', 'show'].flatMap((kind) => [
          `${kind}:${random.below(7)}`,
          `${kind}:${random.below(600)}`,
        ]),
      ],
      conserved,
    });
  }
});

test('chips, cards and positions survive splits and reshuffles over whole games', () => {
  const met = { splits: 0, shuffles: 0 };
  for (let deal = 1; deal <= 25; deal++) {
    const random = new Random(deal);
    let state = game.start(deal);
    while (game.status(state).outcome === 'playing') {
      const moves = game.moves(state).slice(0, 3);
      const move = moves.includes('split') ? 'split' : moves[random.below(moves.length)];
      const after = stateAfter(state, move);
      met.splits += Number(move === 'split');
      met.shuffles += Number(wasShuffled(state.pack, after.pack));
      if (after.hands.length > 1 || wasShuffled(after.opening.pack, after.pack)) {
        expect(game.fromPosition(game.toPosition(after))).toEqual({ ok: true, value: after });
      }
      expect(conserved(after)).toEqual({ cards: ALL_FACES, chips: 500 });
      state = after;
    }
  }
  expect(met.splits).toBeGreaterThan(0);
  expect(met.shuffles).toBeGreaterThan(25);
});

test('purses deep enough for any simulation load, and load again after a win', () => {
  const purses = { player: 5e14, bank: 5e14 };
  const won = stacked('KS 9D KH 8D', 'stake:2 stick stick', purses);
  expect(game.status(won).score).toBe(5e14 + 2);
  expect(game.fromPosition(game.toPosition(won))).toEqual({ ok: true, value: won });
  expect(game.fromPosition({ next: packFrom(''), ...purses, bank: 5e14 + 1 }).error).toMatchObject([
    { code: 'vingt-et-un:tooRich' },
  ]);
});
