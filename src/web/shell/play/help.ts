import type { GameRecord } from '../../../records/record.ts';

export const HELP_KINDS = [
  'undo',
  'restart',
  'hint',
  'solver',
  'suggestion',
  'preview',
  'coach',
  'shared',
] as const;

export type HelpKind = (typeof HELP_KINDS)[number];

export function countedOnce(help: GameRecord['help'], kind: HelpKind): GameRecord['help'] {
  return { ...help, [kind]: (help[kind] ?? 0) + 1 };
}
