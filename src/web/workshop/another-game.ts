import { nameOf } from './names.ts';

/** What typing may take out at a stroke. */
export const A_FEW_LETTERS = 20;

/**
 * Whether one change in the editor puts another game in the place of this one: it empties the editor, or it changes
 * the name and the rest at a stroke, as pasting over everything does. Typing a new name is an edit.
 */
export function beginsAnotherGame(before: string, after: string): boolean {
  if (after.trim() === '') return true;
  const renamed = JSON.stringify(nameOf(before)) !== JSON.stringify(nameOf(after));
  return (
    renamed &&
    extentOfChange(before, after).removed > A_FEW_LETTERS &&
    sectionsOf(before) !== sectionsOf(after)
  );
}

/** All from the first group on, which is where the rules of play stand. */
function sectionsOf(text: string): string {
  const start = text.search(/^\s*\[/m);
  return start < 0 ? '' : text.slice(start).trim();
}

/** How many letters one change took out of a text, and how many it put in their place. */
export function extentOfChange(before: string, after: string): { removed: number; added: number } {
  const shorter = Math.min(before.length, after.length);
  let [head, tail] = [0, 0];
  while (head < shorter && before[head] === after[head]) head++;
  while (head + tail < shorter && before.at(-1 - tail) === after.at(-1 - tail)) tail++;
  return { removed: before.length - head - tail, added: after.length - head - tail };
}
