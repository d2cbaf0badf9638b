// Connects the table with this browser's storage and with its other tabs.
import { playTexts } from '../../../i18n/play.ts';
import { covers } from '../../../records/lineage.ts';
import { attemptOf, hasOwnMoves, type GameRecord } from '../../../records/record.ts';
import { StandingNotice } from '../../assistant/standing-notice.ts';
import { storageChanges } from '../../storage/changes.svelte.ts';
import { database, deviceTag, records } from '../../storage/device.ts';
import { notify } from '../notices.svelte.ts';
import { translator } from '../words.ts';
import type { Keeper, Recorder } from './recorder.svelte.ts';

const t = translator(playTexts);
const otherTabs = new BroadcastChannel('spieltisch-records');
const failureNotice = new StandingNotice();
const waitingNotice = new StandingNotice();

let warned = false;
let askedToPersist = false;
/** The attempt on the table, if another tab has played on in it. */
let parted: string | undefined;

database.onWaiting = (waiting) => {
  if (waiting) return waitingNotice.show(t('heldUp'));
  waitingNotice.hide();
  void records.journal.fold();
  storageChanges.count++;
};

export function autosave(): Keeper {
  return { device: deviceTag(), store: (record) => void saveOrWarn(record) };
}

/** Tells the player if the record could not be stored. */
export async function saveOrWarn(record: GameRecord): Promise<void> {
  const saving = records.save(record);
  otherTabs.postMessage(record);
  if (await saving) return saved(record);
  if (!warned && !database.isHeldUp) failureNotice.show(t('notSaved'));
  warned ||= !database.isHeldUp;
}

/** Returns what ends it, as `$effect` expects. */
export function followOtherTabs(recorder: Recorder): () => void {
  parted = undefined;
  otherTabs.onmessage = ({ data }: MessageEvent<GameRecord>) => {
    if (!recorder.takeIn(data) && !covers(recorder.record, data)) parted = attemptOf(data.id);
  };
  return () => (otherTabs.onmessage = null);
}

async function saved(record: GameRecord): Promise<void> {
  if (warned) failureNotice.hide();
  warned = false;
  // Asks the browser not to clear the games when space runs short, once there is a game to lose.
  if (!askedToPersist && hasOwnMoves(record)) {
    askedToPersist = true;
    navigator.storage?.persist?.().catch(() => undefined);
  }
  if (parted !== attemptOf(record.id) || (await records.stagesOf(record.id)).length < 2) return;
  parted = undefined;
  notify(t('otherTab'));
}
