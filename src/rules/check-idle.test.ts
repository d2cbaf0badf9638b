import { expect, test } from 'vitest';
import { checkRules } from './parse.ts';
import { faultsOf, file } from './rules.test-support.ts';

const warningsOn = (settings: string, variants = '') =>
  faultsOf(`[a]; ${settings}; [stock]; [waste]${variants}`).filter((fault) => !fault.endsWith('obsoleteAdd'));

test.each([
  ['SUB_Mode= 2; VISI_Mode= 0', '2:11 takeFaceDown', 'face= top'],
  ['take= draw 3', '2:7 takeFaceDown', 'deal= round'],
  ['REP_Mode= 2', '2:11 redealsWithoutDealer', 'deal= round'],
  ['ADD_C_Mode= 3', '2:13 reverseOneCard', 'count= many'],
  ['LEER_Mode= 0; ADD_Mode= 2001', '2:12 emptyTakesNothing', 'count= none'],
  ['LEER_Mode= 2; ADD_A_Mode= 3', '2:12 emptyTakesNothing', 'count= none'],
  ['LEER_Mode= 3; ADD_W_Mode= 16', '2:12 emptyNeverOpens', 'empty= any'],
  ['empty= 5C; suit= red', '2:8 emptyNeverOpens', 'empty= any'],
  ['run= same down; face= up; take= top', '2:6 runWithoutPackets', 'take= any'],
  ['grow= 1; face= up', '2:7 growWithoutDraw', 'take= draw 1'],
  ['gather= shuffle', '2:9 gatherWithoutCollect', 'collect= 1'],
])('“%s” gets the warning %s, and “%s” mends it', (settings, warning, remedy) => {
  expect(warningsOn(settings)).toEqual([warning]);
  expect(warningsOn(`${settings}; ${remedy}`)).toEqual([]);
});

test('a rank that shuts out the role’s own opening is found', () => {
  expect(faultsOf('[foundation]; rank= king; [stock]')).toEqual(['2:7 emptyNeverOpens']);
});

test('a setting that serves one pile of its group, or one variant, is not idle', () => {
  expect(warningsOn('piles= 2; take= top; face= down, up')).toEqual([]);
  expect(warningsOn('gather= shuffle', '; [variant v]; a.collect= 1')).toEqual([]);
  expect(warningsOn('', '; [variant v]; a.redeals= 1')).toEqual(['6:12 redealsWithoutDealer']);
});

test.each([
  ['jokers= 2', undefined],
  ['[a]; suit= none', undefined],
  ['[a]; take= nine', 'none'],
  ['[a]; suit= smae', 'same'],
  ['[a]; suit= alt', 'alternate'],
])('the suggestion for “%s” is %s', (text, nearest) => {
  expect(checkRules(file(text)).find(({ values }) => values.word).values.nearest).toBe(nearest);
});
