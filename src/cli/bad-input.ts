import { getSystemErrorMap } from 'node:util';
import type { Diagnostic } from '../core/message.ts';
import type { Result } from '../core/result.ts';
import { formatDiagnostic } from './terminal.ts';

/** Ends the command with its lines, without a stack trace, and with exit status 1. */
export class BadInput extends Error {
  readonly lines: readonly string[];

  constructor(lines: string | readonly string[]) {
    super([lines].flat()[0]);
    this.lines = [lines].flat();
  }
}

/** The result's value. Its errors are reported as being in `file`. */
export function accept<T>(result: Result<T, Diagnostic[]>, file: string): T {
  if (result.ok) return result.value;
  throw new BadInput(result.error.map((diagnostic) => formatDiagnostic(file, diagnostic)));
}

/** `where` is a file, or a file and a line. */
export function fileFault(where: string, message: string): BadInput {
  return new BadInput(`${where}: error: ${message}`);
}

/** The system's refusal, such as a missing file, as a message. */
export function systemFault(subject: string, error: unknown): BadInput {
  if (error instanceof BadInput) return error;
  const { errno = 0, message } = error as NodeJS.ErrnoException;
  return fileFault(subject, getSystemErrorMap().get(errno)?.[1] ?? message);
}

export function orBadInput<T>(subject: string, work: () => T): T {
  try {
    return work();
  } catch (error) {
    throw systemFault(subject, error);
  }
}
