import type { Command } from 'commander';
import { checkRules } from '../../rules/parse.ts';
import { BadInput } from '../bad-input.ts';
import { readText } from '../read-file.ts';
import { RULE_FILE_LIMIT } from '../game-source.ts';
import { formatDiagnostic, print, printError } from '../terminal.ts';

export function addCheck(program: Command): void {
  program
    .command('check')
    .description('report every error, warning and note in rule files')
    .argument('<files...>', 'rule files')
    .action(check);
}

function check(files: readonly string[]): void {
  const faulty = files.filter((file) => !checkFile(file)).length;
  const all = files.length === 1 ? '1 file' : `${files.length} files`;
  if (faulty > 0) throw new BadInput(`${faulty} of ${all} cannot be played.`);
  printError(`${all} checked, ready to play.`);
}

function checkFile(file: string): boolean {
  try {
    const diagnostics = checkRules(readText(file, RULE_FILE_LIMIT));
    for (const diagnostic of diagnostics) print(formatDiagnostic(file, diagnostic));
    return diagnostics.every(({ severity }) => severity !== 'error');
  } catch (error) {
    // A file that cannot be read must not hide the faults of the files after it.
    if (!(error instanceof BadInput)) throw error;
    printError(error.lines);
    return false;
  }
}
