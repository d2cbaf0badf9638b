// The only way in which a command writes a file.
import { randomUUID } from 'node:crypto';
import * as fs from 'node:fs';
import { dirname, join } from 'node:path';
import { fileFault, orBadInput } from './bad-input.ts';

/** Why the ordinary file at this path must stay, or undefined if it may be replaced. */
export type Objection = (path: string) => string | undefined;

/** Writes the file whole or not at all, even if the process is killed or the disk is full. */
export type WriteFile = (pieces: readonly (string | Uint8Array)[]) => void;

/** Call this before the work: it refuses a path that cannot be written, or that holds something else. */
export function reserveFile(path: string, objection: Objection): WriteFile {
  orBadInput(path, () => {
    const target = targetOf(path, objection);
    fs.mkdirSync(dirname(target), { recursive: true });
    // Permissions do not tell of a quota or of what a file server allows, so try it.
    withDraft(target, ['\n'], () => undefined);
  });
  return (pieces) =>
    orBadInput(path, () => {
      // The work may have taken days, so look again.
      const target = targetOf(path, objection);
      withDraft(target, pieces, (draft) => fs.renameSync(draft, target));
    });
}

/** The file to create or replace, behind any symbolic links. */
function targetOf(path: string, objection: Objection): string {
  if (/[/\\]$/.test(path)) throw fileFault(path, 'This names a folder, not a file.');
  if (!fs.lstatSync(path, { throwIfNoEntry: false })) return path;
  const stats = fs.statSync(path, { throwIfNoEntry: false });
  const reason = stats?.isFile() ? objection(path) : 'This is not an ordinary file';
  if (reason !== undefined) throw fileFault(path, `${reason}, so it is not replaced.`);
  // Renaming would replace a write-protected file too.
  fs.accessSync(path, fs.constants.W_OK);
  return fs.realpathSync(path);
}

function withDraft(target: string, pieces: Parameters<WriteFile>[0], use: (draft: string) => void): void {
  const draft = join(dirname(target), `.spieltisch-${randomUUID()}`);
  const file = fs.openSync(draft, 'wx', fs.statSync(target, { throwIfNoEntry: false })?.mode);
  try {
    try {
      for (const piece of pieces) fs.writeFileSync(file, piece);
      fs.fsyncSync(file);
    } finally {
      fs.closeSync(file);
    }
    use(draft);
  } finally {
    fs.rmSync(draft, { force: true });
  }
}
