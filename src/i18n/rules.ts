// All that is said about the rule language. Each subject has a file in `rules/`, with its help and its sentences.
import { joined } from './parts.ts';
import * as building from './rules/building.ts';
import * as dealing from './rules/dealing.ts';
import * as goal from './rules/goal.ts';
import * as opening from './rules/opening.ts';
import * as removal from './rules/removal.ts';
import * as spaces from './rules/spaces.ts';
import * as table from './rules/table.ts';
import * as taking from './rules/taking.ts';
import * as waiting from './rules/waiting.ts';
import { defineTexts } from './texts.ts';

const SUBJECTS = [table, opening, taking, building, spaces, removal, waiting, dealing, goal];

const help = joined(SUBJECTS.map((subject) => subject.help));

/** A key (`take`) or one of its words (`take top`). RANK and CARD stand for any rank or card. */
export type HelpEntry = keyof typeof help.en;

export const HELP_ENTRIES = Object.keys(help.en) as HelpEntry[];

/** For the workshop and the reference page. */
export const ruleHelpTexts = defineTexts('rule-help', help);

/** The sentences that a rule book is made of. */
export const bookTexts = defineTexts('book', joined(SUBJECTS.map((subject) => subject.book)));
