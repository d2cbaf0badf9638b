// A static host for the built app, on which things can go wrong.
import { once } from 'node:events';
import { readFileSync } from 'node:fs';
import { createServer } from 'node:http';
import type { AddressInfo } from 'node:net';
import { extname } from 'node:path';
import { expect } from '@playwright/test';
import finalHandler from 'finalhandler';
import serveStatic from 'serve-static';

const APP = 'dist/web';

export type Host = Awaited<ReturnType<typeof startHost>>;

/** Has a copy of the app in every folder, and the browser's own cache keeps nothing of it. */
export async function startHost() {
  const files = serveStatic(APP, { cacheControl: false });
  const changed = new Map<string, string>();
  let missing: RegExp | undefined;
  let refusals = 0;

  const server = createServer((request, response) => {
    const path = new URL(request.url!, 'http://host').pathname;
    const name = /((assets|games)\/)?[^/]*$/.exec(path)![0] || 'index.html';
    response.setHeader('Cache-Control', 'no-store');
    if (missing?.test(name)) {
      refusals++;
      return response.writeHead(404).end();
    }
    const type = extname(name) === '.js' ? 'text/javascript' : 'text/html';
    if (changed.has(name)) return response.writeHead(200, { 'Content-Type': type }).end(changed.get(name));
    request.url = `/${name}`;
    return files(request, response, finalHandler(request, response));
  });
  await once(server.listen(0, '127.0.0.1'), 'listening');

  const change = (name: string, pattern: RegExp, replacement: string) => {
    const text = readFileSync(`${APP}/${name}`, 'utf8');
    expect(text).toMatch(pattern);
    changed.set(name, text.replace(pattern, replacement));
  };
  return {
    url: `http://127.0.0.1:${(server.address() as AddressInfo).port}/`,
    /** The page of that version has `data-version` on its body. */
    publish(version: string) {
      change('index.html', /<body>/, `<body data-version="${version}">`);
      change('sw.js', /(url:.index\.html.,revision:.)\w+/, `$1${version}`);
    },
    /** Answers 404 for these files from now on, and for no others. */
    lose(names?: RegExp) {
      missing = names;
    },
    refusals: () => refusals,
    stop() {
      server.close();
      server.closeAllConnections();
    },
  };
}
