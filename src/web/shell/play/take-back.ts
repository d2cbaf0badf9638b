import { continuation, wayBack } from '../../../records/attempts.ts';
import { edited } from '../../../records/lineage.ts';
import type { GameRecord } from '../../../records/record.ts';
import { randomId } from '../../storage/random-id.ts';
import type { RecordStore } from '../../storage/record-store.ts';
import { newSitting, type Recorder } from './recorder.svelte.ts';

/** Takes up an abandoned game again, as an attempt that counts in its place. */
export function takeUp(abandoned: GameRecord, store: RecordStore, device: string): GameRecord {
  const now = Date.now();
  const resumed = continuation(abandoned, 'resume', randomId(), now);
  const record = edited(resumed, {}, { sitting: newSitting(device), now });
  void store.save(record);
  return record;
}

/** Undoes a new deal or a restart, and returns the record to put on the table. The table itself may be gone. */
export async function takeBack(
  recorder: Recorder,
  store: RecordStore,
  device: string,
): Promise<GameRecord | undefined> {
  const way = wayBack(recorder.record);
  const before = way && (await store.load(way.id));
  // A second request, or a move, may have come while that was read.
  if (!before?.ok || wayBack(recorder.record) !== way) return undefined;
  if (recorder.isUntouched) recorder.begin({ ...recorder.record, origin: undefined });
  else recorder.leave({ counts: false });
  return way?.by === 'after' ? before.value : takeUp(before.value, store, device);
}
