import 'fake-indexeddb/auto';
import { unwrap } from '../../core/result.ts';
import { parseBackup } from '../../records/backup.ts';
import { exportBackup, importBackup } from './backup.ts';
import { Database } from './database.ts';
import { OwnGameStore } from './own-game-store.ts';
import { RecordStore } from './record-store.ts';

let devices = 0;

/** A browser profile whose database and localStorage can each be made to refuse writes. */
export class Device {
  readonly tag = String(devices++).padStart(4, '0');
  failing: 'database' | 'localStorage' | undefined;
  readonly storage: Storage = Object.create({
    getItem: (key) => this.storage[key] ?? null,
    removeItem: (key) => Reflect.deleteProperty(this.storage, key),
    setItem: (key, value) => {
      if (this.failing === 'localStorage') throw new DOMException('Full', 'QuotaExceededError');
      this.storage[key] = value;
    },
  });

  /** What one page load has. After `close`, nothing that it had begun to write arrives. */
  openPage() {
    const database = new Database(this.tag);
    const write = database.write.bind(database);
    let closed = false;
    database.write = async (work) => {
      await Promise.resolve();
      if (closed || this.failing === 'database') throw new DOMException('Full', 'QuotaExceededError');
      return write(work);
    };
    const storage = () => this.storage;
    return {
      database,
      records: new RecordStore(database, storage),
      ownGames: new OwnGameStore(database, storage),
      close: () => void (closed = true),
    };
  }

  async export() {
    return (await exportBackup(this.openPage(), { savedAt: 0, preferences: {} })).file.text();
  }

  import(text: string) {
    return importBackup(this.openPage(), unwrap(parseBackup(text)));
  }
}
