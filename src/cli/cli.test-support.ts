// The tests of this folder run the built command, as `npm test` has just built it.
import { execFile } from 'node:child_process';
import { mkdtempSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join, resolve } from 'node:path';
import { afterAll } from 'vitest';

export const COMMAND = resolve('dist/node/cli.js');

export const TINY =
  'suits= spades hearts\nranks= ace..six\n[foundation x2]\n[tableau x3]\ncards= 4\n[variant wide]\ntableau.piles= 4\ntableau.cards= 3\n';

export const jsonLines = ({ out }) =>
  out
    .trim()
    .split('\n')
    .map((line) => JSON.parse(line));

/** A folder with `tiny.patience` in it, for the tests of one file to run the command in. */
export function workplace() {
  const folder = mkdtempSync(join(tmpdir(), 'spieltisch-'));
  afterAll(() => rmSync(folder, { recursive: true }));
  const at = (...names) => join(folder, ...names);
  const execute = (program, words) =>
    new Promise((done) =>
      execFile(program, words, { cwd: folder, timeout: 100_000 }, (error, out, err) =>
        done({ status: error ? (error.code ?? error.signal) : 0, out, err }),
      ),
    );
  const write = (name, content) => writeFileSync(at(name), content);
  write('tiny.patience', TINY);
  return {
    at,
    write,
    execute,
    read: (...names) => readFileSync(at(...names), 'utf8'),
    list: (name) => readdirSync(at(name)).sort(),
    run: (line, ...more) => execute(process.execPath, [COMMAND, ...line.split(' '), ...more]),
    /** A pipe's status is that of the last command in it that failed. */
    shell: (script) =>
      execute('bash', [
        '-c',
        `set -o pipefail; node=$0 cli=$1; spieltisch() { "$node" "$cli" "$@"; }; ${script}`,
        process.execPath,
        COMMAND,
      ]),
  };
}
