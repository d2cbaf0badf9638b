// Two settings have been given the meaning of the classic modes. A rule text that was stored before says what it meant
// then once the words for that are added, so games that were played by it replay as they were played.
import { draftGame } from './draft.ts';
import { Faults } from './faults.ts';
import { readOutline, type Outline, type Setting } from './outline.ts';
import type { PileSettings } from './settings.ts';
import { lineToken, valueWords } from './syntax.ts';

/** `LEER_Mode` 0, 1 and 2, as they were. */
const OLD_WORDS = ['any', 'reverse', 'king'];

/** A rule text as stored in format 1, with its meaning spelt out. It is the same string if its meaning has not changed. */
export function upgradeRuleText(text: string): string {
  const outline = readOutline(text, new Faults());
  const opensToPackets = groupsWith(
    outline,
    ({ count, empty }) => count === 'one' && empty.some(({ rule }) => rule.packets),
  );
  const hidesGathered = groupsWith(outline, ({ collect, face, gather }) => {
    return collect > 0 && (face === 'top' || face === 'striped') && !gather.includes('open');
  });
  const mark = text.startsWith('\uFEFF') ? '\uFEFF' : '';
  // Lines and their ends in turn.
  const parts = text.slice(mark.length).split(/(\r\n|[\r\n])/);
  const rewrite = ({ span: { line, column, length } }: Setting, change: (value: string) => string): void => {
    const old = parts[2 * (line - 1)];
    const [start, end] = [column - 1, column - 1 + length];
    parts[2 * (line - 1)] = old.slice(0, start) + change(old.slice(start, end)) + old.slice(end);
  };

  for (const setting of [outline.settings, ...outline.variants.values()].flat()) {
    const { key, group = '', patches = [] } = setting;
    const hasCodes = patches.some(({ empty }) => empty?.some(({ rule }) => rule.packets));
    if (key === 'empty' && opensToPackets.has(group) && hasCodes) rewrite(setting, spellOutCodes);
    if (key === 'gather' && hidesGathered.has(group)) rewrite(setting, addOpen);
  }
  for (const { name, span } of outline.groups) {
    const hasGather = outline.settings.some(({ key, group }) => key === 'gather' && group === name);
    if (hidesGathered.has(name) && !hasGather)
      parts[2 * (span.line - 1)] += `${parts[1] ?? '\n'}gather= open`;
  }
  return mark + parts.join('');
}

/** The groups that have such a pile in the game or in a variant. */
function groupsWith(outline: Outline, isAffected: (pile: PileSettings) => boolean): Set<string> {
  const drafts = [[], ...outline.variants.values()].map((own) => draftGame(outline, own, new Faults()));
  const groups = drafts.flatMap((draft) => draft?.groups ?? []);
  return new Set(groups.filter(({ piles }) => piles.some(isAffected)).map(({ name }) => name));
}

function spellOutCodes(value: string): string {
  const listed = value.replace(
    /([+-]?\d+)\s*\.\.\s*([+-]?\d+)(?:\s*\*\s*\+?(\d+))?/g,
    (_, from, to, times = 1) => {
      const range = Array.from(
        { length: Math.abs(to - from) + 1 },
        (_, step) => +from + step * Math.sign(to - from),
      );
      return times > 0 ? new Array(+times).fill(range.join(', ')).join(', ') : 'any*0';
    },
  );
  const words = valueWords(lineToken(listed, 1));
  return words.reduceRight((result, { word, column, length }, index) => {
    const isCode = /^[+-]?\d+$/.test(word) && [undefined, ',', 'or'].includes(words[index - 1]?.word);
    const meant = isCode ? OLD_WORDS[Math.abs(Number(word))] : undefined;
    return meant ? result.slice(0, column - 1) + meant + result.slice(column - 1 + length) : result;
  }, listed);
}

function addOpen(value: string): string {
  return value.replace(/(^|,)(\s*)([^,*]*[^\s,*])/g, (_, comma, space, words) =>
    /^none$/i.test(words) ? `${comma}${space}open` : `${comma}${space}${words} open`,
  );
}
