// This browser's storage.
import { Database } from './database.ts';
import { randomId } from './random-id.ts';
import { RecordStore } from './record-store.ts';

export const storage = (): Storage => localStorage;
export const database = new Database('spieltisch');
export const records = new RecordStore(database, storage);

const TAG_KEY = 'spieltisch-device';

/** Four letters that tell this device's sittings from those of others. No backup carries them. */
export function deviceTag(): string {
  try {
    if (!localStorage.getItem(TAG_KEY)) localStorage.setItem(TAG_KEY, randomId(2));
    return localStorage.getItem(TAG_KEY) ?? '';
  } catch {
    return '0000';
  }
}
