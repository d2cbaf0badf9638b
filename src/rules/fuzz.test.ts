import fc from 'fast-check';
import { expect, test } from 'vitest';
import { parsePatience } from '../patience/game.ts';
import { HELP_ENTRIES } from '../i18n/rules.ts';
import { SPELLINGS } from './keys.ts';
import { checkRules } from './parse.ts';
import { RULE_FILES } from './rules.test-support.ts';

const fragment = fc.oneof(
  fc.constantFrom(...SPELLINGS.map(({ text }) => `\n${text}= `)),
  fc.constantFrom(...HELP_ENTRIES.map((entry) => ` ${entry.split(' ').at(-1)}`)),
  fc.constantFrom(
    ...'[ ] = , .. * # ; . : x \n \r \0 \uFEFF or __proto__ {{x}} $t(a) 1e9 [variant'.split(' '),
  ),
  fc.integer({ min: -3, max: 500 }).map(String),
  fc.string({ unit: 'binary', maxLength: 5 }),
);

/** A real rule file with a few stretches replaced. */
const damagedFile = fc
  .tuple(fc.constantFrom(...RULE_FILES), fc.array(fc.tuple(fc.nat(), fc.nat(6), fragment), { maxLength: 3 }))
  .map(([{ text }, edits]) =>
    edits.reduce((changed, [place, removed, inserted]) => {
      const at = place % (changed.length + 1);
      return changed.slice(0, at) + inserted + changed.slice(at + removed);
    }, text),
  );

const soup = fc.array(fragment, { maxLength: 40 }).map((fragments) => fragments.join(''));

test('any text either plays or gets errors that point into it', () => {
  const property = fc.property(fc.oneof(damagedFile, soup), (text) => {
    const lines = text.split(/\r\n|[\r\n]/);
    const faults = checkRules(text);
    for (const { line = 0, column = 0, length = -1, message } of faults) {
      expect(Math.min(column - 1, length)).toBeGreaterThanOrEqual(0);
      expect(column - 1 + length).toBeLessThanOrEqual(lines[line - 1].length);
      expect(message).not.toMatch(/\p{Cc}(?<!\s)|undefined|NaN/u);
    }
    const game = parsePatience(text);
    if (game.ok) game.value.moves(game.value.start(1));
    else expect(faults.some((fault) => fault.severity === 'error')).toBe(true);
  });
  fc.assert(property, { seed: 1, numRuns: 800 });
});

test('a file that loads deals every card of every deal, within each pile’s limit', () => {
  const preset = fc.constantFrom('none', 'none', 'none', 'same', 'until-king', 'king', 'queen', 'KS');
  const group = fc.record({
    presets: fc.array(preset, { minLength: 1, maxLength: 4 }),
    cards: fc.nat(2),
    max: fc.constantFrom('unlimited', 'unlimited', 2, 4, 5),
  });
  let loaded = 0;
  const property = fc.property(
    fc.array(group, { minLength: 1, maxLength: 3 }),
    fc.boolean(),
    (groups, stock) => {
      const sections = groups.map(
        ({ presets, cards, max }, index) =>
          `[${'abc'[index]}: tableau x${presets.length}]\npreset= ${presets.join()}\ncards= ${cards}\nmax= ${max}`,
      );
      const game = parsePatience(
        `suits= spades hearts\nranks= 10..K\n${sections.join('\n')}\n${stock ? '[stock]' : ''}`,
      );
      if (!game.ok) return;
      loaded++;
      for (let deal = 1; deal <= 20; deal++) {
        const { piles } = game.value.start(deal);
        expect(piles.flat()).toHaveLength(8);
        expect(game.value.rules.piles.filter((pile, index) => piles[index].length > pile.max)).toEqual([]);
      }
    },
  );
  fc.assert(property, { seed: 2, numRuns: 1200 });
  expect(loaded).toBeGreaterThan(150);
});
