import type { Diagnostic } from '../../core/message.ts';
import { fail, ok, type Result } from '../../core/result.ts';
import { sharingTexts } from '../../i18n/sharing.ts';

export async function readText(file: File): Promise<Result<string, Diagnostic[]>> {
  const bytes = await file.arrayBuffer().catch(() => undefined);
  if (bytes === undefined) return fail([sharingTexts.error('unreadable')]);
  try {
    return ok(new TextDecoder('utf-8', { fatal: true }).decode(bytes));
  } catch {
    return fail([sharingTexts.error('notText')]);
  }
}
