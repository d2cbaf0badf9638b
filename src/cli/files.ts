import { createReadStream } from 'node:fs';
import { mkdir, rename, rm, writeFile } from 'node:fs/promises';
import { dirname } from 'node:path';
import { buffer } from 'node:stream/consumers';
import { getSystemErrorMap } from 'node:util';
import { BadInput } from './bad-input.ts';

export interface SizeLimit {
  /** "A rule file" */
  readonly of: string;
  readonly bytes: number;
}

/** Reads no further than the limit, so that a huge or endless file is refused at once. */
export async function readText(path: string, limit: SizeLimit): Promise<string> {
  const bytes = await orBadInput(path, buffer(createReadStream(path, { end: limit.bytes })));
  if (bytes.length > limit.bytes)
    throw fileFault(path, `${limit.of} may be at most ${printSize(limit.bytes)}.`);
  try {
    return new TextDecoder('utf-8', { fatal: true }).decode(bytes);
  } catch {
    throw fileFault(path, 'This is not UTF-8 text. Save the file as UTF-8.');
  }
}

/** `where` is a file, or a file and a line. */
export function parseJson(text: string, where: string): unknown {
  if (text.trim() === '') throw fileFault(where, 'The file is empty.');
  try {
    return JSON.parse(text);
  } catch (error) {
    // The parser quotes the text, line breaks and all.
    throw fileFault(where, `This is not JSON: ${(error as SyntaxError).message.replaceAll(/\s+/g, ' ')}`);
  }
}

export async function makeFolder(path: string): Promise<void> {
  await orBadInput(path, mkdir(path, { recursive: true }));
}

/** The file appears whole or not at all, even if the process is killed. */
export async function writeText(path: string, text: string): Promise<void> {
  await makeFolder(dirname(path));
  const draft = `${path}.${crypto.randomUUID()}`;
  try {
    await orBadInput(path, writeFile(draft, text, { flush: true }));
    await orBadInput(path, rename(draft, path));
  } finally {
    await rm(draft, { force: true });
  }
}

/** Turns the system's refusal, such as a missing file, into a message. */
export async function orBadInput<T>(subject: string, work: Promise<T>): Promise<T> {
  try {
    return await work;
  } catch (error) {
    const { errno = 0, message } = error as NodeJS.ErrnoException;
    throw fileFault(subject, getSystemErrorMap().get(errno)?.[1] ?? message);
  }
}

export function fileFault(where: string, message: string): BadInput {
  return new BadInput(`${where}: error: ${message}`);
}

function printSize(bytes: number): string {
  return bytes < 2 ** 20 ? `${bytes / 2 ** 10} KiB` : `${bytes / 2 ** 20} MiB`;
}
