// No command replaces a file that it was not meant to, or ends with status 0 when work was lost.
import { lstatSync, mkdirSync, symlinkSync } from 'node:fs';
import { describe, expect, test } from 'vitest';
import { TINY, workplace } from './cli.test-support.ts';
import { reserveFile } from './output-file.ts';

const { at, run, shell, execute, read, write, list } = workplace();

const STUDY = 'study tiny.patience --deals 1..60 --nodes 500 --jobs 1';
/** It would take days, so a refusal shows that the work had not begun. */
const ENDLESS = 'study yukon --deals 1..1000000 --jobs 1';
const refusal = (cause) => ({ status: 1, out: '', err: expect.stringMatching(cause) });
const needsUnix = describe.skipIf(process.platform === 'win32');

needsUnix.concurrent('a file to write', () => {
  write('page.html', '<html><svg xmlns="http://www.w3.org/2000/svg"/></html>');
  test.each(['tiny.patience', 'page.html'])('is not %s, which is no SVG', async (name) => {
    const before = read(name);
    expect(await run(`${ENDLESS} --plot ${name}`)).toEqual(refusal(/not an SVG/));
    expect(read(name)).toBe(before);
  });

  test('is no named pipe', async () => {
    await execute('mkfifo', ['pipe']);
    expect(await run(`${ENDLESS} --plot pipe`)).toEqual(refusal(/not an ordinary file/));
    expect(lstatSync(at('pipe')).isFIFO()).toBe(true);
  });

  test.each(['--out tiny.patience/shards', '--plot tiny.patience/plot.svg'])(
    'is tried before the work: %s',
    async (option) => expect(await run(`${ENDLESS} ${option}`)).toEqual(refusal(/not a directory/)),
  );

  test.skipIf(process.getuid?.() === 0)('is not in a read-only folder', async () => {
    mkdirSync(at('read-only'), { mode: 0o555 });
    expect(await run(`${ENDLESS} --out read-only`)).toEqual(refusal(/permission denied/));
  });

  test('may be an empty file or an earlier plot, also behind a link', async () => {
    write('plot.svg', '');
    symlinkSync('plot.svg', at('link.svg'));
    await run('study tiny.patience:wide --deals 1..2 --jobs 1 --plot plot.svg');
    expect(read('plot.svg')).toContain(':wide');
    await run(`${STUDY} --plot link.svg`);
    expect(read('plot.svg')).toContain('tiny.patience: deals');
  });

  test('is not one that appeared during the work', () => {
    const writeLate = reserveFile(at('late'), () => 'This is mine');
    write('late', TINY);
    expect(() => writeLate(['plot'])).toThrow('This is mine, so it is not replaced.');
    expect(read('late')).toBe(TINY);
  });

  test('is whole or absent when there is room for only a part', async () => {
    expect(await shell(`ulimit -f 1; spieltisch ${STUDY} --plot full/plot.svg`)).toEqual({
      status: 1,
      out: expect.stringContaining('confidence'),
      err: expect.stringContaining('too large'),
    });
    expect(list('full')).toEqual([]);
  });
});

needsUnix.concurrent('a reader that stops listening', () => {
  test('does not hide a fault', async () => {
    write('wrong.patience', '[stock]\nredeels= 2\n');
    const { status } = await shell('spieltisch check wrong.patience 2>&1 | true');
    expect(status).toBe(1);
  });

  test('costs neither plot nor shard', async () => {
    expect(await shell(`spieltisch ${STUDY} --plot unread.svg --out unread | true`)).toMatchObject({
      status: 0,
    });
    expect(read('unread.svg')).toContain('</svg>');
    expect(list('unread')).toHaveLength(1);
  });

  test('ends a long `solve`', async () => {
    expect(await shell('spieltisch solve tiny.patience --deals 1..100000000 --jobs 2 | head -1')).toEqual({
      status: 0,
      out: expect.stringMatching(/^1: /),
      err: '',
    });
  });

  test('is no fault, but a full disk is', async () => {
    expect(await shell('ulimit -f 1; spieltisch list --json > list.json')).toEqual(refusal(/incomplete/));
  });
});
