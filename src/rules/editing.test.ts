import { expect, test } from 'vitest';
import { Manuscript } from './editing.ts';
import { file } from './rules.test-support.ts';

/** `|` marks the cursor. */
function at(marked: string) {
  const lines = file(marked).split('\n');
  const line = lines.findIndex((text) => text.includes('|')) + 1;
  const place = { line, column: lines[line - 1].indexOf('|') + 1 };
  return { manuscript: new Manuscript(lines.join('\n').replace('|', '')), place };
}

function offered(marked: string) {
  const { manuscript, place } = at(marked);
  return manuscript.offers(place, 'en').offers.map((offer) => offer.label);
}

test.each([
  ['de|', 'decks', 'take'],
  ['[stock]; ta|', 'take', 'decks'],
  ['[stock]; LE|', 'LEER_Mode', 'ADD_Mode'],
  ['[ta|', 'tableau', 'take'],
  ['[fan: |]', 'tableau', 'variant'],
  ['[stock]; take= |', 'draw', 'or'],
  ['[stock]; take= top |', 'or', 'draw'],
  ['[stock]; SUB_Mode= top, a|', 'any', 'or'],
  ['[stock]; run= same |', 'down', 'alternate'],
  ['[stock]; empty= any from |; [heap]', 'heap', 'king'],
  ['suits= spades |', 'hearts', 'or'],
  ['[heap]; [variant a]; |', 'heap.', 'take'],
  ['[heap]; [variant a]; heap.|', 'take', 'decks'],
])('%s offers “%s” but not “%s”', (marked, wanted, unwanted) => {
  expect(offered(marked)).toContain(wanted);
  expect(offered(marked)).not.toContain(unwanted);
});

test.each(['name= Big |', '[stock]; take= top # |', '[tableau x|', '[stock]; nonsense= |'])(
  '%s offers nothing',
  (marked) => {
    expect(offered(marked)).toEqual([]);
  },
);

test.each([
  ['[stock]; LEER_Mode= |2', 'empty= king packets', 'A packet led by this rank.'],
  ['[stock]; empty= |2', 'empty= 2', 'A packet led by this rank.'],
  ['[stock]; CONT= 6|', 'run= alternate down', 'The other colour. One step lower.'],
  ['[stock]; ADD= |6', 'suit alternate rank down carry stop count one', 'Obsolete.'],
  ['[stock]; ta|ke= top', 'take · SUB_Mode', 'What may be taken'],
  ['[stock]; cards= |3', 'cards', 'How many cards'],
  ['[fan: ce|ll]', 'cell', 'count= none'],
])('help at %s', (marked, title, text) => {
  const { manuscript, place } = at(marked);
  expect(manuscript.help(place, 'en')).toMatchObject({ title, text: expect.stringContaining(text) });
});

test('groups and lines find each other', () => {
  const manuscript = new Manuscript(
    file('name= x; [a]; cards= 1; ; # note; [b]; [variant v]; a.cards= 2; decks= 2'),
  );
  expect(['a', 'b', 'c'].map((name) => manuscript.linesOf(name))).toEqual([
    { first: 2, last: 3 },
    { first: 6, last: 6 },
    undefined,
  ]);
  expect([1, 2, 4, 6, 8, 9].map((line) => manuscript.groupAt(line))).toEqual([
    undefined,
    'a',
    'a',
    'b',
    'a',
    undefined,
  ]);
});
