// Exports and imports a backup, and says what was done and what was not.
import { LIMITS } from '../../../core/limits.ts';
import type { Message } from '../../../core/message.ts';
import { backupTexts } from '../../../i18n/backup.ts';
import { backupTooLarge, parseBackup, type Backup } from '../../../records/backup.ts';
import { exportBackup, importBackup } from '../../storage/backup.ts';
import { storageChanges } from '../../storage/changes.svelte.ts';
import { database, records, storage } from '../../storage/device.ts';
import { ownGames, ownGameStore } from '../../storage/own-games.svelte.ts';
import { unstoredPreferences } from '../../storage/preference.svelte.ts';
import { adoptPreferences, allPreferences } from '../../storage/preferences.ts';
import { downloadFile } from '../files.ts';
import { isoDate } from '../formats.ts';

const stores = { database, records, ownGames: ownGameStore };

type Counted = 'leftOut' | 'ownImported' | 'present' | 'damaged' | 'tooNew';

function counted(counts: Partial<Record<Counted, number>>): Message[] {
  return Object.entries(counts)
    .filter(([, count]) => count > 0)
    .map(([key, count]) => backupTexts.message(key as Counted, { count }));
}

export async function downloadBackup(): Promise<Message[]> {
  const now = new Date();
  const preferences = allPreferences(storage, unstoredPreferences);
  const backup = await exportBackup(stores, { savedAt: now.getTime(), preferences });
  if (!backup.complete && backup.games + backup.ownGames === 0) return [backupTexts.message('notExported')];
  const name = `spieltisch-backup-${isoDate(now)}${backup.complete ? '' : '-incomplete'}.jsonl`;
  downloadFile(name, [backup.file], 'application/jsonl');
  return [
    backupTexts.message(backup.complete ? 'exported' : 'partlyExported'),
    ...counted({ leftOut: backup.damaged }),
    ...(backup.file.size > LIMITS.backupBytes ? [backupTooLarge()] : []),
  ];
}

export async function loadBackup(file: File): Promise<Message[]> {
  if (file.size > LIMITS.backupBytes) return [backupTooLarge()];
  // Not strictly decoded: a file that is cut off within a letter must cost one line only.
  const parsed = parseBackup(await file.text());
  if (!parsed.ok) return parsed.error;
  const backup = parsed.value;
  const imported = await importBackup(stores, backup);
  await ownGames.load();
  storageChanges.count++;
  const onlyOwn = imported.games === 0 && imported.ownGames > 0;
  return [
    ...(onlyOwn ? [] : [backupTexts.message('imported', { count: imported.games })]),
    ...counted({
      ownImported: imported.ownGames,
      present: backup.records.length - imported.games,
      damaged: backup.damaged,
      tooNew: backup.tooNew,
    }),
    ...takeSettings(backup),
  ];
}

function takeSettings({ preferences, savedAt }: Backup): Message[] {
  if (preferences === undefined) return [backupTexts.message('settingsDamaged')];
  try {
    for (const key of adoptPreferences(storage(), preferences, savedAt)) {
      dispatchEvent(new StorageEvent('storage', { key }));
    }
    return [];
  } catch {
    return [backupTexts.message('settingsNotStored')];
  }
}
