import { nameOf } from './names.ts';

/**
 * Whether one change in the editor puts another game in the place of this one: it empties the editor, or it changes
 * the name and the rest at a stroke, as pasting over everything does. Typing a new name is an edit.
 */
export function beginsAnotherGame(before: string, after: string): boolean {
  if (after.trim() === '') return true;
  const renamed = JSON.stringify(nameOf(before)) !== JSON.stringify(nameOf(after));
  return renamed && sectionsOf(before) !== sectionsOf(after);
}

/** All from the first group on, which is where the rules of play stand. */
function sectionsOf(text: string): string {
  const start = text.search(/^\s*\[/m);
  return start < 0 ? '' : text.slice(start).trim();
}

/** Whether one change only took a stretch of text out. */
export function isDeletion(before: string, after: string): boolean {
  let same = 0;
  while (same < after.length && after[same] === before[same]) same++;
  return after.length < before.length && before.endsWith(after.slice(same));
}
