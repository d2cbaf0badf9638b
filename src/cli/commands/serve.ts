import { once } from 'node:events';
import { existsSync } from 'node:fs';
import { createServer, type Server } from 'node:http';
import { isIPv6, type AddressInfo } from 'node:net';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import type { Command } from 'commander';
import { fileFault, systemFault } from '../bad-input.ts';
import { wholeNumber } from '../options.ts';
import { print, printError } from '../terminal.ts';

/** Browsers keep saved games by address, so the port stays the same unless the user picks another. */
const DEFAULT_PORT = 7521;

interface Options {
  readonly port: number;
  readonly host: string;
  readonly open: boolean;
}

export function addServe(program: Command): void {
  program
    .command('serve', { isDefault: true })
    .description('serve the app and open it in the browser (the default)')
    .option('--port <number>', 'the port; 0 picks a free one', wholeNumber(0, 65535), DEFAULT_PORT)
    .option('--host <host>', 'the address to listen on', '127.0.0.1')
    .option('--no-open', 'do not open the browser')
    .allowExcessArguments()
    .action((options: Options, command: Command) => {
      // As the default command, this one is also handed every mistyped command.
      if (command.args.length > 0) command.error(`error: unknown command '${command.args[0]}'`);
      return serve(options);
    });
}

async function serve(options: Options): Promise<void> {
  const app = fileURLToPath(new URL(/* @vite-ignore */ '../web', import.meta.url));
  if (!existsSync(join(app, 'index.html')))
    throw fileFault(app, 'The app has not been built. Run `npm run build` first.');

  const server = await serverOf(app);
  const host = isIPv6(options.host) ? `[${options.host}]` : options.host;
  await once(server.listen(options.port, options.host), 'listening').catch((error: unknown) => {
    throw systemFault(`${host}:${options.port}`, error);
  });

  const url = `http://${host}:${(server.address() as AddressInfo).port}/`;
  print(`Spieltisch is at ${url} (Ctrl+C stops it)`);
  if (options.open && !(await opensInBrowser(url)))
    printError('No browser could be opened. Open the address yourself.');
}

async function serverOf(folder: string): Promise<Server> {
  // Loaded here, so that the other commands start sooner.
  const { default: serveStatic } = await import('serve-static');
  const { default: finalHandler } = await import('finalhandler');
  const files = serveStatic(folder);
  // Outside production, an error's page would show a stack trace with this machine's paths.
  return createServer((request, response) =>
    files(request, response, finalHandler(request, response, { env: 'production' })),
  );
}

/** An opener may be missing, or start and find no browser. One that finds a browser may run as long as that does. */
async function opensInBrowser(url: string): Promise<boolean> {
  const { default: open } = await import('open');
  try {
    const opener = await open(url);
    if (opener.exitCode === null) await once(opener, 'exit');
    return opener.exitCode === 0;
  } catch {
    return false;
  }
}
