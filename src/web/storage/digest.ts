// IndexedDB hands over one long text many times faster than thousands of values. So the store `digest` has a
// copy of all summaries: as one text, followed by those that were written since. One with only an id was deleted.
import { parseJson } from '../../records/saved-game.ts';
import { lastPlayedFirst, type Summary } from '../../records/summary.ts';
import type { Database, Writing } from './database.ts';

/** A number, which sorts before every id. */
const TEXT_KEY = 0;
const MOST_LOOSE = 50;

/** Every stored summary, unchecked. Rejects where the browser denies storage, but not where it is full. */
export function allSummaries(database: Database): Promise<Summary[]> {
  return database.write(readAndRepack).catch(() => database.use((open) => open.getAll('summaries')));
}

export async function putSummary(writing: Writing, summary: Summary): Promise<void> {
  await writing.objectStore('summaries').put(summary);
  await writing.objectStore('digest').put(summary, summary.id);
}

export async function deleteSummary(writing: Writing, id: string): Promise<void> {
  await writing.objectStore('summaries').delete(id);
  await writing.objectStore('digest').put({ id }, id);
}

async function readAndRepack(writing: Writing): Promise<Summary[]> {
  const digest = writing.objectStore('digest');
  const [text, ...loose] = await digest.getAll();
  const copied = unpack(text, loose);
  if (copied && loose.length <= MOST_LOOSE) return copied;
  const summaries = copied ?? (await writing.objectStore('summaries').getAll());
  // Lists sort them like this, which is quickest when they are in order already.
  summaries.sort(lastPlayedFirst);
  await digest.clear();
  await digest.put(JSON.stringify(summaries), TEXT_KEY);
  return summaries;
}

/** Undefined if the digest is missing or damaged. */
function unpack(text: unknown, loose: unknown[]): Summary[] | undefined {
  const packed = typeof text === 'string' ? parseJson(text) : undefined;
  if (!Array.isArray(packed) || !packed.every(hasId) || !loose.every(hasId)) return undefined;
  const newer = new Set(loose.map(({ id }) => id));
  return [...packed.filter(({ id }) => !newer.has(id)), ...loose.filter((summary) => 'game' in summary)];
}

function hasId(value: unknown): value is Summary {
  return typeof (value as Summary | null)?.id === 'string';
}
