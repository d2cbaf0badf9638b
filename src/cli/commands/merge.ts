import type { Command } from 'commander';
import { mergeShards } from '../../study/merge.ts';
import { BadInput } from '../bad-input.ts';
import { jsonOption, plotOption } from '../options.ts';
import { readShardFolder } from '../shard-files.ts';
import { printStudy, reservePlot, type ReportOptions } from '../study-report.ts';
import { printError, shortList } from '../terminal.ts';

export function addMerge(program: Command): void {
  program
    .command('merge')
    .description('join the shards of a study')
    .argument('<folder>', 'the folder that `study --out` wrote to')
    .addOption(plotOption())
    .addOption(jsonOption())
    .action(merge);
}

async function merge(folder: string, options: ReportOptions): Promise<void> {
  const merged = mergeShards(readShardFolder(folder));
  if (!merged.ok) throw new BadInput(shortList(merged.error));
  const { shards, superseded } = merged.value;
  const writePlot = await reservePlot(options);
  printError(
    shortList(superseded.map(({ name }) => `${name} is left out: a later engine has done it again.`)),
  );
  printStudy(shards, options);
  writePlot?.(shards);
}
