import { describe, expect, test } from 'vitest';
import { bundledPatiences } from '../../games/patiences.test-support.ts';
import { file } from '../../rules/rules.test-support.ts';
import { DEFAULT_NODES } from '../../study/trial.ts';
import { HINT_BUDGET } from '../assistant/budgets.ts';
import { sorted } from '../atlas/columns.ts';
import { BUNDLED } from './catalogue.test-support.ts';
import { entriesOf, findEntry, idOf, nameOf, profileOf } from './entry.ts';
import { FAMILIES } from './families.ts';
import { ATLAS, figuresOf, lengthOf, movesOf, oddsOf, skillOf } from './figures.ts';
import { makeCatalogue } from './make-catalogue.ts';
import picks from './picks.json';
import { firstTiles, sectionsOf } from './sections.ts';
import { familyShelves, isFamily, personalShelves } from './shelves.ts';

const IDS = [...bundledPatiences().keys()].sort();
const entry = (id) => findEntry(BUNDLED, id)!;
const asListed = (entries) => entries;
const shelves = (collection = {}) => [
  ...personalShelves(
    { bundled: BUNDLED, own: [], played: [], isFavourite: () => false, ...collection },
    asListed,
  ),
  ...familyShelves(BUNDLED, asListed),
];
const byName = (lists) => Object.fromEntries(lists.map(({ name, entries }) => [name, entries.map(idOf)]));

describe('shelves', () => {
  test('every game and variant stands in one family, the best known first', () => {
    const families = byName(shelves().filter(({ name }) => isFamily(name)));
    expect(Object.keys(families)).toEqual(FAMILIES);
    expect(Object.values(families).flat().sort()).toEqual(IDS);
    expect(families.spider[0]).toBe('spider');
  });

  test('what is picked exists, and a newcomer’s games can nearly always be won', () => {
    expect([...picks.newcomers, ...picks.wellKnown].filter((id) => !IDS.includes(id))).toEqual([]);
    expect(byName(shelves()).newcomers).toEqual(picks.newcomers);
    for (const id of picks.newcomers) expect(oddsOf(figuresOf(id)), id).toMatch(/nearlyAlways|mostly/);
  });

  test('recent games come once each, and those that are gone are left out', () => {
    const ids = ['golf', 'spider:one-suit', 'golf', 'golf:gone', 'cameronne', 'lost-game'];
    expect(byName(shelves({ played: ids.map((game) => ({ game })) })).recent).toEqual([
      'golf',
      'spider:one-suit',
    ]);
  });

  test('a variant with a name of its own has a star of its own', () => {
    const isFavourite = (id) => ['klondike', 'scorpion:wasp'].includes(id);
    expect(byName(shelves({ isFavourite })).favourites).toEqual(['klondike', 'scorpion:wasp']);
  });

  test('the overview has a row of each, and a wish lists all that fit it', () => {
    const castles = sectionsOf(shelves(), undefined, {}).find(({ name }) => name === 'castle')!;
    expect([castles.entries.length, castles.whole]).toEqual([6, byName(shelves()).castle.length]);
    const short = Object.values(byName(sectionsOf(shelves(), undefined, { length: 'short' }))).flat();
    expect(short.sort()).toEqual(IDS.filter((id) => lengthOf(entry(id)) === 'short'));
    expect(short).toContain('golf');
  });

  test('a list is drawn in its order, without empty headings', () => {
    const sections = [[1, 2], [], [3, 4], [5]].map((entries) => ({ entries }));
    expect(firstTiles(sections, 3)).toEqual([{ entries: [1, 2] }, { entries: [3] }]);
  });
});

describe('a listing', () => {
  const text = file(
    'name= Base; aka= Old, Wasp; family= fan; [foundation x4]; [tableau x13]; cards= 4; ' +
      '[variant a]; name= Wasp; [variant b]; name= Big Top; aka= Circus; family= golf; ' +
      '[variant c]; name= Two packs; aka= Double Base; decks= 2; tableau.cards= 8; [variant d]',
  );
  const entries = entriesOf(makeCatalogue(new Map([['base', text]]), { base: { deal: 9, moves: 'a b c' } }));

  test('tells a variant’s own name from a word about how it differs', () => {
    expect(entries.map((one) => nameOf(one)[''])).toEqual(['Base', 'Wasp', 'Big Top', 'Base', 'Base']);
  });

  test('has each variant’s own aliases, family and pack', () => {
    expect(entries.slice(1).map(profileOf)).toMatchObject([
      { aka: [], family: 'fan', cards: 52 },
      { aka: ['Circus'], family: 'golf' },
      { aka: ['Double Base'], cards: 104 },
      { name: { '': 'd' } },
    ]);
  });

  test('without figures has the length of its stored win, if it has that', () => {
    expect(entries.slice(0, 2).map(movesOf)).toEqual([3, undefined]);
    expect([oddsOf(figuresOf('base')), skillOf(figuresOf('base'))]).toEqual([undefined, undefined]);
  });
});

describe('more like this', () => {
  test('names four games of other rule files', () => {
    for (const one of entriesOf(BUNDLED)) {
      const files = profileOf(one).like!.map((id) => entry(id).game.id);
      expect(new Set([one.game.id, ...files]).size, idOf(one)).toBe(5);
    }
  });

  test('goes by the rules', () => {
    const rules = (tableau) => file(`[foundation x4]; [tableau x13]; cards= 4; ${tableau}`);
    const files = new Map([
      ['far', rules('suit= same; rank= up; empty= none')],
      ['nearer', rules('suit= alternate; empty= none')],
      ['nearest', rules('suit= alternate; empty= king; [cell]')],
      ['own', rules('suit= alternate; empty= king; [cell x2]')],
    ]);
    expect(makeCatalogue(files, {}).at(-1)!.like).toEqual(['nearest', 'nearer', 'far']);
  });
});

describe('figures', () => {
  test('are of games that exist, and of the hints as the app gives them', () => {
    expect(Object.keys(ATLAS).filter((id) => !IDS.includes(id))).toEqual([]);
    expect(DEFAULT_NODES.fair).toBe(HINT_BUDGET.nodes);
  });

  test.each([
    [{ won: 48, fair: 45, hasty: 40 }, 'nearlyAlways', 'littleSkill'],
    [{ won: 50, fair: 1, hasty: 0 }, 'nearlyAlways', 'muchSkill'],
    [{ won: 20, unknown: 30, fair: 10, hasty: 9 }, 'mostly', 'someSkill'],
    [{ won: 20, fair: 20, hasty: 2 }, 'sometimes', 'muchSkill'],
    [{ won: 5, fair: 5, hasty: 5 }, 'seldom', 'littleSkill'],
    [{ won: 2, unknown: 5, fair: 1, hasty: 0 }, 'hardlyEver', undefined],
    [{ won: 2, unknown: 40, fair: 1, hasty: 0 }, 'unsettled', undefined],
    [{ won: 0, unknown: 50, fair: 46, hasty: 0 }, 'nearlyAlways', 'muchSkill'],
  ])('%o of 50 deals is %s, with %s', ({ won, unknown = 0, fair, hasty }, odds, skill) => {
    const samples = {
      solver: { deals: 200, won: 4 * won, lost: 4 * (50 - won - unknown) },
      fair: { deals: 50, won: fair },
      hasty: { deals: 50, won: hasty },
    };
    expect([oddsOf(samples), skillOf(samples)]).toEqual([odds, skill]);
  });

  test.each(['worm-hole', 'black-hole', 'yukon', 'spider'])('%s can mostly be won, by skill', (id) => {
    expect(['nearlyAlways', 'mostly']).toContain(oddsOf(figuresOf(id)));
    expect(skillOf(figuresOf(id))).toMatch(id === 'yukon' ? /someSkill|muchSkill/ : 'muchSkill');
  });

  test('the atlas sorts either way, with games that lack the figure last', () => {
    const entries = [{ game: { id: 'new', variants: [] } }, ...['golf', 'freecell', 'trigon'].map(entry)];
    const order = (descending) => sorted(entries, { by: 'winnable', descending }).map(idOf);
    expect(order(true)).toEqual(['freecell', 'golf', 'trigon', 'new']);
    expect(order(false)).toEqual(['trigon', 'golf', 'freecell', 'new']);
  });
});
