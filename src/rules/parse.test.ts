import { describe, expect, test } from 'vitest';
import { say } from '../i18n/texts.ts';
import { checkRules, parseRules } from './parse.ts';
import { faultsOf, file, RULE_FILES, rulesOf } from './rules.test-support.ts';

test.each(RULE_FILES)('$name loads without a remark', ({ text }) => {
  expect(checkRules(text)).toEqual([]);
});

describe('a file as people type or save it', () => {
  const clean = file(
    '[stock]; take= draw 3; [fan: tableau x2]; cards= 1..2; empty= KS; [variant two]; fan.cards= 2*2',
  );

  test.each(
    Object.entries({
      'upper case': clean.toUpperCase(),
      CRLF: clean.replaceAll('\n', '\r\n'),
      CR: clean.replaceAll('\n', '\r'),
      'byte-order mark': `\uFEFF${clean}`,
      tabs: clean.replaceAll(' ', '\t'),
      'no-break spaces': clean.replaceAll(' ', '\u00A0'),
      'spaces everywhere': clean.replace(/\.\.|[[\]=:*.]|x(?=\d)|^|$/gm, '  $&  '),
      'no spaces': clean.replace(/([=:]) /g, '$1'),
      comments: `${clean.replace(/$/gm, ' # a = [b], c')}\n  ; old = style\n#`,
    }),
  )('%s', (_, text) => {
    expect(rulesOf(text)).toEqual(rulesOf(clean));
    expect(rulesOf(text, 'TWO')).toEqual(rulesOf(clean, 'two'));
  });

  test('an umlaut is the same letter however it is saved', () => {
    expect(rulesOf('[fächer: stock]'.normalize('NFD')).piles[0].name).toBe('fächer');
  });
});

test('texts keep their case, commas and #, but no control characters', () => {
  const text =
    'name=  No. #1,\t<b>Big</b> \nname[DE]= Groß\ntip= a\x1B[2Jb\naka= One, Two # three\n[stock]\nlabel= #';
  expect(rulesOf(text)).toMatchObject({
    name: { '': 'No. #1, <b>Big</b>', de: 'Groß' },
    tip: { '': 'a\uFFFD[2Jb' },
    aka: ['One', 'Two'],
    groups: [{ label: { '': '#' } }],
  });
});

test('buttons repeat, and their action is a word or its number', () => {
  expect(
    rulesOf(file('TButton= 0,4.5,2,1,Back, #1,undo; tbutton= 1, 2, 3, 4, Neu, 8 # why; [stock]')).buttons,
  ).toEqual([
    { x: 0, y: 4.5, width: 2, height: 1, text: 'Back, #1', action: 'undo' },
    { x: 1, y: 2, width: 3, height: 4, text: 'Neu', action: 'auto' },
  ]);
});

test('groups have a role, piles and places', () => {
  const { groups, piles } = rulesOf(
    file('[stock]; [cell x0]; [box x9]; piles= 2; at= 0 1, 2.5 -1; [waste: cell]'),
  );
  expect(groups.map(({ name, role, line }) => `${name} ${role} ${line}`)).toEqual([
    'stock stock 1',
    'box pile 3',
    'waste cell 6',
  ]);
  expect(piles.map((pile) => pile.name)).toEqual(['stock', 'box1', 'box2', 'waste']);
  expect(groups[1].at).toEqual([
    { x: 0, y: 1 },
    { x: 2.5, y: -1 },
  ]);
});

describe('variants', () => {
  const text = file(
    'name= Game; [stock]; [cell x4]; [variant big]; name= Big; decks= 2; cell.piles= 6; [variant bare]; cell.piles= 0',
  );

  test('each overrides the game alone, and “name” labels it', () => {
    expect([undefined, 'big', 'bare'].map((id) => rulesOf(text, id).piles.length)).toEqual([5, 7, 1]);
    expect(rulesOf(text, 'bare').decks).toBe(1);
    expect(rulesOf(text, 'big')).toMatchObject({
      name: { '': 'Game' },
      decks: 2,
      variant: 'big',
      variants: [{ id: 'big', name: { '': 'Big' } }, { id: 'bare' }],
    });
  });

  test('an unknown one is an error that names the nearest', () => {
    expect(parseRules(text, 'bigg')).toMatchObject({ error: [{ values: { nearest: 'big' } }] });
    expect(parseRules('[stock]', 'big').ok).toBe(false);
  });

  test('all are checked, and a shared fault is reported once', () => {
    expect(faultsOf('[stock]; [a x2]; cards= 9; [variant few]; suits= hearts')).toEqual(['3:8 dealTooLarge']);
    expect(faultsOf('[stock]; goal= none; [variant a]; [variant b]')).toEqual(['1:2 noGoal']);
  });
});

describe('errors', () => {
  test('all come at once, each with its place and the nearest word', () => {
    const text =
      'nmae= X\n[a: tablau x2]\n\tsuit = altrnate, any, rde\nLEER_Mod= 2\nfrom= stok\n[variant v]\nb.take= top';
    expect(checkRules(text).map((d) => [d.line, d.column, d.length, d.values.nearest])).toEqual([
      [1, 1, 4, 'name'],
      [2, 5, 6, 'tableau'],
      [3, 9, 8, 'alternate'],
      [3, 24, 3, 'red'],
      [4, 1, 8, 'LEER_Mode'],
      [5, 7, 4, 'stock'],
      [7, 1, 1, 'a'],
    ]);
  });

  test('they speak both languages', () => {
    const [fault] = checkRules('[stock]\nface= upp');
    expect(fault.message).toBe('“upp” is not valid here. Did you mean “up”?');
    expect(say(fault, 'de')).toBe('„upp“ passt hier nicht. Meinst du „up“?');
  });

  test('a slip does not hide a fault elsewhere, nor cause a false one', () => {
    expect(faultsOf('[tableau]; cards= 53; suit= rde')).toEqual(['2:8 dealTooLarge', '3:7 unknownWord']);
    expect(faultsOf('[tableau x4]; crads= 13')).toEqual(['2:1 unknownKey']);
    expect(faultsOf('[tableau x4; cards= 13, 13, 13, 13')).toEqual(['1:1 badHeading']);
  });

  test.each([
    ['', '1:1 noPiles'],
    ['[stock]; cards 3', '2:1 badLine'],
    ['[stock]; [a1]', '2:2 nameNotLetters'],
    ['[stock]; [out]', '2:2 reservedName'],
    ['[stock]; [variant]', '2:2 variantNeedsId'],
    ['[stock]; [Stock]', '2:2 groupTwice'],
    ['[stock]; [variant a]; [waste]', '3:2 groupAfterVariant'],
    ['[stock]; [variant a]; [variant A]', '3:10 variantTwice'],
    ['[stock]; [variant a:b]', '2:1 badHeading'],
    ['[stock]; [variant a/b]', '2:10 badVariantId'],
    ['[stock]; decks= 2', '2:1 gameKeyInGroup'],
    ['take= top; [stock]', '1:1 groupKeyInGame'],
    ['[stock]; [variant a]; take= top', '3:1 groupKeyInVariant'],
    ['name[__proto__]= x; [stock]', '1:6 badLanguage'],
    ['[stock]; take[de]= none', '2:6 languageOnWords'],
    ['[stock]; constructor= 1', '2:1 strangeKey'],
    ['[stock]; take=', '2:6 missingWord'],
    ['[stock]; take= top or', '2:7 missingWord'],
    ['[stock]; face= up down', '2:10 surplusWord'],
    ['[stock]; cards= -1', '2:8 wholeNumber'],
    ['[stock]; cards= 1.5', '2:8 wholeNumber'],
    ['[stock]; max= 0', '2:6 wholeNumber'],
    ['[stock]; step= 0', '2:7 wholeNumber'],
    ['[stock]; take= draw', '2:7 wholeNumber'],
    ['[stock]; at= 1 x', '2:7 number'],
    ['[stock]; cards= a..b', '2:8 badRange'],
    ['[stock]; cards= 1*0', '2:8 noValue'],
    ['[stock]; piles= 1, 2', '2:8 oneValueOnly'],
    ['ranks= ace..king, ace; [stock]', '1:8 memberTwice'],
    ['TButton= 1,2,undo; [stock]', '1:10 badButton'],
    ['[stock]; [a x3]; cards= 1, 2', '3:8 wrongListLength'],
    ['[stock]; [a x9]; shape= pyramid', '3:8 pyramidPiles'],
    ['[stock]; [a x27]; shape= peaks', '3:8 peaksPiles'],
    ['[tableau x4]; cards= 12', '2:8 cardsLeftOver'],
    ['[stock]; max= 51', '2:6 overMax'],
    ['[stock]; [foundation]; cards= 14', '3:8 overMax'],
    ['[stock]; [a x2]; cards= 1; preset= AS', '4:9 lacksCard'],
    ['[stock]; [a]; cards= 5; preset= ace', '4:9 lacksRank'],
    ['ranks= 7..A; [stock]; [a]; cards= 1; preset= two', '5:9 lacksRank'],
    ['[stock]; [a]; cards= 1; preset= same', '4:9 sameComesFirst'],
    ['[stock]; [a x3]; cards= 1; preset= none*2, same', '4:9 sameAfterRandom'],
    ['[stock]; [a x5]; cards= 1; preset= none, same*4', '4:9 sameRunsOut'],
    ['[stock]; [a x5]; cards= 1; preset= none, same*3, 7H', '4:9 sameRunsOut'],
    ['[tableau x4]; preset= until-king', '2:9 untilKingPiles'],
    ['[stock]; [a x4]; preset= until-king; [b]; cards= 1', '5:8 afterUntilKing'],
    ['[stock]; [a x2]; preset= until-king; max= 48', '4:6 overMax'],
    ['[stock]; refill= waste; [waste]; refill= stock', '2:9 refillCircle'],
    ['[stock]; [a x2]; refill= a', '3:9 refillCircle'],
    ['[tableau]; cards= 52; ERG_Mode= 1', '3:11 noStock'],
    ['[tableau]; cards= 52; fetch= next', '3:8 fetchWithoutStock'],
    ['[stock]; [a]; deal= five', '3:7 rankReceiverStock'],
    ['[a]; cards= 52', '1:2 noGoal'],
  ])('%s', (text, fault) => {
    expect(faultsOf(text)).toEqual([fault]);
  });

  test.each([
    '[stock]; [a x4]; cards= 1; preset= none, same*3; [b]; cards= 9',
    '[stock]; [a x2]; cards= 1; preset= 7H, same',
    '[tableau x5]; preset= until-king; [foundation]; cards= 1; preset= ace',
    '[stock]; [a x2]; preset= until-king; max= 49; [b]; cards= 2',
    '[stock]; deal= none; [hand]; cards= 40; deal= all; [a]; deal= five',
    '[stock]; [a x3]; cards= 1, 2; cards= 1',
    '[stock]; [a x0]; cards= 1, 2; [b]; refill= a',
    'decks= 8; [stock]; [a x255]',
  ])('none in %s', (text) => {
    expect(faultsOf(text)).toEqual([]);
  });
});

describe('limits are refused by name', () => {
  const many = (count: number, line: (n: number) => string) =>
    Array.from({ length: count }, (_, n) => line(n)).join('\n');
  const letters = (n: number) => `${n}`.replace(/\d/g, (digit) => 'abcdefghij'[Number(digit)]);

  test.each([
    ['64 KiB', `[stock]\n#${'ä'.repeat(33_000)}`],
    ['416 cards', 'decks= 9\n[stock]'],
    ['416 cards', 'decks= 999999999999\n[stock]'],
    ['256 piles', '[stock x999999999]'],
    ['256 piles', '[stock]\n[a x256]'],
    ['256 piles', many(5000, (n) => `[${letters(n)}]`)],
    ['256 piles', '[stock]\ncards= 1..999999999'],
    ['256 piles', '[stock]\ncards= 6*999999999'],
    ['256 piles', `[stock]\ncards= ${'1..200,'.repeat(9000)}1`],
    ['10000 values', `[stock]\n${many(5000, () => 'ADD= 1..256')}`],
    ['52 alternatives', `[stock]\ntake= top ${many(99, (n) => ` or draw ${n + 1}`).replaceAll('\n', '')}`],
    ['100 variants', `[stock]\n${many(4000, (n) => `[variant ${n}]`)}`],
    ['500 errors', many(30_000, () => '?')],
  ])('%s (%#)', (limit, text) => {
    const faults = checkRules(text);
    expect(faults.map((fault) => fault.message).join()).toContain(limit);
    expect(faults.filter((fault) => fault.severity === 'error').length).toBeLessThanOrEqual(501);
  });
});
