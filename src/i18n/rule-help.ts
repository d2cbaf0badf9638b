import { de } from './rule-help.de.ts';
import { en } from './rule-help.en.ts';
import { defineTexts } from './texts.ts';

export type HelpEntry = keyof typeof en;

export const HELP_ENTRIES = Object.keys(en) as HelpEntry[];

/** Help on the rule language. Only the workshop and the reference page need it. */
export const ruleHelpTexts = defineTexts('rule-help', { en, de });
