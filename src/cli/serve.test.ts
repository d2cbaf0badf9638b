import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { cpSync, readFileSync, symlinkSync } from 'node:fs';
import { resolve } from 'node:path';
import { describe, expect, test } from 'vitest';
import { COMMAND, workplace } from './cli.test-support.ts';

const { at, run, execute } = workplace();

async function startServer(onTestFinished, words, env = process.env) {
  const server = spawn(process.execPath, [COMMAND, '--port', '0', ...words], { env });
  onTestFinished(() => void server.kill());
  const complaint = once(server.stderr, 'data').then(String);
  const [url, port] = /http:\/\/127.0.0.1:(\d+)\//.exec(String(await once(server.stdout, 'data')));
  return { url, port, complaint };
}

describe.concurrent('serve', () => {
  test('says so when the app has not been built', async () => {
    for (const path of ['dist/node', 'package.json']) cpSync(path, at('unbuilt', path), { recursive: true });
    symlinkSync(resolve('node_modules'), at('unbuilt/node_modules'), 'junction');
    expect(
      await execute(process.execPath, [at('unbuilt/dist/node/cli.js'), 'serve', '--port', '0', '--no-open']),
    ).toEqual({ status: 1, out: '', err: expect.stringContaining('has not been built') });
  });

  test('serves the app and ranges of it, and says so when the port is taken', async ({ onTestFinished }) => {
    const { url, port } = await startServer(onTestFinished, ['--no-open']);
    const page = readFileSync('dist/web/index.html', 'utf8');
    const get = async (range) => {
      const response = await fetch(url, { headers: range ? { range } : {} });
      return [response.status, await response.text()];
    };
    expect(await get('bytes=9-2')).toEqual([416, expect.not.stringContaining('node_modules')]);
    expect(await get('bytes=-10')).toEqual([206, page.slice(-10)]);
    expect(await get('bytes=0-0')).toEqual([206, page[0]]);
    expect(await get()).toEqual([200, page]);
    expect((await fetch(`${url}missing.js`)).status).toBe(404);
    expect(await run(`serve --no-open --port ${port}`)).toMatchObject({
      status: 1,
      err: expect.stringContaining('in use'),
    });
  });

  // Elsewhere the opener does not depend on the environment, and a real browser would open.
  test.runIf(process.platform === 'linux')(
    'serves and says so when no browser opens',
    async ({ onTestFinished }) => {
      const { url, complaint } = await startServer(onTestFinished, [], { PATH: at('nowhere') });
      expect(await complaint).toContain('No browser could be opened');
      expect((await fetch(url)).status).toBe(200);
    },
  );
});
