// The only way in which a command prints. A reader that stops listening, as `head` does, never ends the command: its
// files are still written, and its exit status still tells how the work went.
import { once } from 'node:events';
import { fstatSync, writeFileSync } from 'node:fs';
import type { Diagnostic } from '../core/message.ts';
import { FAILED } from './exit-status.ts';

const MOST_LISTED = 10;

/** A string is one line, whatever it holds. */
export type Lines = string | readonly string[];

let outputEnded = false;
let outputIsFile = false;

export function watchOutput(): void {
  outputIsFile = fstatSync(process.stdout.fd).isFile();
  process.stdout.on('error', endOutput);
  // There is nowhere left to complain.
  process.stderr.on('error', () => undefined);
}

function endOutput({ code, message }: NodeJS.ErrnoException): void {
  if (outputEnded) return;
  outputEnded = true;
  if (code === 'EPIPE') return;
  printError(`spieltisch: error: The output is incomplete: ${message}`);
  process.exitCode = FAILED;
}

/** Waits for a slow reader, so that lines do not pile up in memory. If false, work that is only printed can stop. */
export async function isMoreOutputWanted(): Promise<boolean> {
  if (!outputEnded && process.stdout.writableNeedDrain) await once(process.stdout, 'drain').catch(endOutput);
  return !outputEnded;
}

/** Users' text must neither steer the terminal nor forge a line, so its control characters are shown instead of sent. */
function harmless(lines: Lines): string {
  const escape = (character: string): string => `\\u${character.charCodeAt(0).toString(16).padStart(4, '0')}`;
  return [lines]
    .flat()
    .map((line) => `${line.replace(/[\p{Cc}\p{Bidi_Control}\p{Zl}\p{Zp}]/gu, escape)}\n`)
    .join('');
}

export function print(lines: Lines): void {
  if (outputEnded) return;
  try {
    // Node's stream overlooks it when a full disk takes only a part of the text.
    if (outputIsFile) writeFileSync(process.stdout.fd, harmless(lines));
    else process.stdout.write(harmless(lines));
  } catch (error) {
    endOutput(error as NodeJS.ErrnoException);
  }
}

export function printError(lines: Lines): void {
  process.stderr.write(harmless(lines));
}

/** The first few of what may be thousands of lines. */
export function shortList(lines: readonly string[]): readonly string[] {
  if (lines.length <= MOST_LISTED + 1) return lines;
  return [...lines.slice(0, MOST_LISTED), `… and ${lines.length - MOST_LISTED} more.`];
}

/** The escapes of `harmless` are JSON's own, so programs read the same value. */
export function printJson(value: unknown): void {
  print(JSON.stringify(value));
}

/** `FILE:LINE:COLUMN: error: message`, as compilers write it and editors read it. */
export function formatDiagnostic(file: string, { line, column, severity, message }: Diagnostic): string {
  const place = line === undefined ? file : `${file}:${line}:${column ?? 1}`;
  return `${place}: ${severity}: ${message}`;
}

export interface Progress {
  increment(): void;
  stop(): void;
}

/** There is none unless standard error is a terminal. */
export async function progressBar(total: number): Promise<Progress | undefined> {
  if (!process.stderr.isTTY) return undefined;
  const { Presets, SingleBar } = await import('cli-progress');
  const format = '{bar} {value}/{total} deals, {eta_formatted} left';
  const bar = new SingleBar(
    { format, clearOnComplete: true, linewrap: true, etaBuffer: 200 },
    Presets.shades_classic,
  );
  bar.start(total, 0);
  return bar;
}
