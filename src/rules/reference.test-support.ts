// Writes docs/rule-reference.md from the key table.
import { parseFace } from '../core/cards.ts';
import { HELP_ENTRIES } from '../i18n/rules.ts';
import type { Mode } from './classic.ts';
import { keyHelp, wordHelp } from './help.ts';
import { SPELLINGS, type KeyName, type Scope, type Spelling } from './keys.ts';
import { rankFromWord } from './phrase.ts';
import { PILE_DEFAULTS, ROLE_DEFAULTS } from './roles.ts';

const INTRODUCTION = `# Rule reference

Every key and word of [the rule language](rule-language.md). This page is generated from the key table in
\`src/rules/keys.ts\` and its help texts; \`npx vitest run src/rules --update\` writes it again.`;

/** Values that no traditional game is known to use: what to add to a group, and what follows from it. */
const EXAMPLES: Partial<Record<KeyName, [setting: string, effect: string][]>> = {
  take: [['SUB_Mode= 5', 'With three empty cells, up to three cards move together; with none, still one.']],
  run: [
    ['CONT_Mode= 1', '4♥ 5♥ 6♥ move together.'],
    ['CONT_Mode= 4', '9♥ 2♥ K♥ move together.'],
    ['CONT_Mode= 5', '4♥ 5♠ 6♦ move together.'],
    ['CONT_Mode= 7', '4♥ 5♠ 4♦ move together.'],
    ['CONT_Mode= 8', '9♥ 2♠ K♦ move together.'],
    ['CONT_Mode= 9', 'Q♥ K♥ A♥ move together.'],
    ['CONT_Mode= 12', 'As 4: without a direction there is nothing to wrap.'],
    ['CONT_Mode= 13', 'Q♥ K♠ A♦ move together.'],
    ['CONT_Mode= 15', 'K♥ A♠ K♦ move together.'],
    ['CONT_Mode= 16', 'As 8.'],
  ],
  carry: [['ADD_C_Mode= 6', 'An ace takes a seven, that a ten, then 5 9 J Q 6 3 8 4 2 and an ace again.']],
  empty: [
    ['LEER_Mode= 5', 'The empty pile takes A K Q … 3 2 in one move.'],
    ['LEER_Mode= 6', 'The empty pile takes A 2 3 … Q K in one move.'],
    ['LEER_Mode= 7', 'The empty pile takes 2 3 4 … K A in one move.'],
  ],
  fetch: [
    ['ADD_ACTION_Mode= 0', 'Each card that you play here is covered by the stock’s top card.'],
    ['ADD_ACTION_Mode= 13', 'Each card that you play here is covered by a king, while the stock has one.'],
    ['ADD_ACTION_Mode= 15', 'A seven that you play here brings the stock’s topmost seven after it.'],
  ],
};

const code = (text: string | number) => `\`${text}\``;
const withCode = (help: string) => help.replace(/“(.*?)”/g, '`$1`');

function table(heads: string[], rows: string[][]) {
  const lines = [heads, heads.map(() => '---'), ...rows].map((cells) => `| ${cells.join(' | ')} |`);
  return rows.length ? lines.join('\n') : '';
}

/** Codes that differ only in a rank, a card or a number make one entry: “4 to 16 ace … king”. */
function codeRows({ codes }: Mode) {
  const pattern = (words: string) =>
    words.replace(/\S+/g, (word) =>
      word !== 'one' && (rankFromWord(word) || /^\d+$/.test(word)) ? '_' : word,
    );
  const series: [number, string][][] = [];
  for (const [number, words] of codes ?? []) {
    const last = series.at(-1)?.at(-1);
    const alike = (other: string) =>
      number >= 100 && parseFace(words) !== undefined
        ? true
        : other !== words && pattern(other) === pattern(words);
    if (last?.[0] === number - 1 && alike(last[1])) series.at(-1)!.push([number, words]);
    else series.push([[number, words]]);
  }
  const shown = (words: string) =>
    code(words.replace(/\b(suit|rank|carry|count)\b/g, '$1=').replace(/(?<=one) empty/, ' empty='));
  return series.flatMap((run) =>
    run.length < 3
      ? run.map(([number, words]) => [`${number}`, shown(words)])
      : [[`${run[0][0]} to ${run.at(-1)![0]}`, `${shown(run[0][1])} … ${shown(run.at(-1)![1])}`]],
  );
}

function classicPart(mode: Mode, obsolete = false) {
  const rows = codeRows(mode);
  const otherwise = {
    'warn-and-use-0': 'Any other code acts as 0, with a warning.',
    'use-1': 'Any other code acts as 1.',
    error: '',
  }[mode.otherwise ?? 'error'];
  if (obsolete) return `${table(['Code', 'Stands for'], rows)}\n\n${otherwise}`;
  const codes = rows.length ? `: ${rows.map((row) => row.join(' ')).join(', ')}` : '';
  return `Classic key ${code(`${mode.name}_Mode`)}${codes}. ${otherwise}`;
}

function keySection({ text, name, key }: Spelling) {
  const words = HELP_ENTRIES.filter((entry) => entry.startsWith(`${name} `)).map(
    (entry) => entry.split(' ')[1],
  );
  const shown = (word: string) => ({ RANK: 'a rank', CARD: 'a card' })[word] ?? code(word);
  const usual = (PILE_DEFAULTS as Record<string, string>)[name];
  return [
    `### ${text}`,
    withCode(keyHelp(name, 'en')) + (usual ? ` Default: ${code(usual)}.` : ''),
    table(
      ['Word', 'Meaning'],
      words.map((word) => [shown(word), withCode(wordHelp(name, word, 'en')!)]),
    ),
    'read' in key && key.classic ? classicPart(key.classic, key.obsolete) : '',
    table(['Example', 'Effect'], EXAMPLES[name]?.map(([setting, effect]) => [code(setting), effect]) ?? []),
  ];
}

function keySections(scope: Scope) {
  const firstSpellings = SPELLINGS.filter(({ name }, index) => SPELLINGS[index - 1]?.name !== name);
  return firstSpellings.filter((spelling) => spelling.scope === scope).flatMap(keySection);
}

export function referencePage() {
  const roles = Object.entries(ROLE_DEFAULTS).map(([role, defaults]) => [
    code(role),
    Object.entries(defaults)
      .map(([key, words]) => code(`${key}= ${words}`))
      .join(', ') || 'none',
  ]);
  return [
    INTRODUCTION,
    '## Game keys',
    'These stand above the first group. Without them the game has one pack of 52 cards, aces low.',
    ...keySections('game'),
    '## Roles',
    'A role replaces some of the defaults below. A foundation’s `max` is the number of ranks in the pack.',
    table(['Role', 'Defaults'], roles),
    '## Group keys',
    ...keySections('group'),
  ].join('\n\n');
}
