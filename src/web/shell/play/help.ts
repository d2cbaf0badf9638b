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
