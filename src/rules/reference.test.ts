import { readdirSync, readFileSync } from 'node:fs';
import { format } from 'prettier';
import { expect, test } from 'vitest';
import { HELP_ENTRIES } from '../i18n/rules.ts';
import { START_OF_FILE } from './faults.ts';
import { wordHelp, wordsAfter } from './help.ts';
import { GROUP_KEYS, SPELLINGS, type WordKey } from './keys.ts';
import { checkRules } from './parse.ts';
import { referencePage } from './reference.test-support.ts';
import { standIns } from './syntax.ts';

const after = (key: WordKey, typed: string) =>
  wordsAfter(key, typed ? standIns(typed, START_OF_FILE) : [], []);

/** The words on offer anywhere in a value. Each is followed up once, and so are a number and a card. */
function allWordsOf(key: WordKey) {
  const words = new Set<string>();
  const beginnings = [''];
  for (const typed of beginnings) {
    const fresh = after(key, typed).filter((word) => !words.has(word));
    for (const word of fresh) words.add(word);
    beginnings.push(
      ...[...fresh, ...(/(2|JH)$/.test(typed) ? [] : ['2', 'JH'])].map((word) => `${typed} ${word}`.trim()),
    );
  }
  return [...words];
}

test('the reference page is current', async () => {
  const page = await format(referencePage(), { parser: 'markdown' });
  await expect(page).toMatchFileSnapshot('../../docs/rule-reference.md');
});

test('the help explains exactly the words that the parser reads', () => {
  for (const { name, key } of SPELLINGS) {
    if (!('read' in key) || key.obsolete || key.form === 'set') continue;
    const words = allWordsOf(key);
    const unexplained = words.filter(
      (word) => !wordHelp(name, word, 'de') && !['or', 'stock'].includes(word),
    );
    expect(unexplained, name).toEqual([]);
    const explained = HELP_ENTRIES.filter((entry) => entry.startsWith(`${name} `));
    const unread = explained.filter(
      (entry) => !/RANK|CARD/.test(entry) && !words.includes(entry.split(' ')[1]),
    );
    expect(unread).toEqual([]);
  }
});

test('help is found for a word, a rank and a borrowed word', () => {
  expect(wordHelp('take', 'top', 'de')).toBe('Die oberste Karte.');
  expect(wordHelp('empty', 'q', 'en')).toBe('A packet led by this rank.');
  expect(wordHelp('run', 'wrap', 'en')).toBe('The ranks form a circle.');
});

test('the words on offer depend on those before', () => {
  expect(after(GROUP_KEYS.take, 'top')).toEqual(['or']);
  expect(after(GROUP_KEYS.deal, 'unless')).toEqual(['empty', 'king', 'king-based']);
  expect(after(GROUP_KEYS.take, 'nonsense')).toEqual([]);
});

test('every whole rule file in the manual loads without a warning', () => {
  const pages = readdirSync('docs').filter((name) => name.endsWith('.md'));
  const files = pages.flatMap((page) => [
    ...readFileSync(`docs/${page}`, 'utf8').matchAll(/```patience\n(.*?)```/gs),
  ]);
  expect(files.length).toBeGreaterThan(0);
  for (const [, text] of files) expect(checkRules(text), text).toEqual([]);
});
