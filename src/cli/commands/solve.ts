import { Option, type Command } from 'commander';
import type { Budget } from '../../core/budget.ts';
import { playAll, type Game, type Verdict } from '../../core/game.ts';
import { dealsOf, sizeOf, type DealRange } from '../../study/range.ts';
import { drawMoves, drawTable } from '../draw.ts';
import { acceptSolvableGame, readGameSource } from '../game-source.ts';
import { solveJob, type SolvedDeal, type SolveJob } from '../jobs.ts';
import {
  dealOption,
  dealsOption,
  GAME_HELP,
  jobsOption,
  jsonOption,
  positionOption,
  wholeNumber,
} from '../options.ts';
import { runJobs } from '../pool.ts';
import { readPosition, readPositions, type Start, type Starts } from '../positions.ts';
import { isMoreOutputWanted, print, printJson, progressBar } from '../terminal.ts';

const DEFAULT_MS = 2000;

interface Options {
  readonly deal?: number;
  readonly deals?: DealRange;
  readonly position?: string;
  readonly positions?: string;
  readonly ms?: number;
  readonly nodes?: number;
  readonly jobs: number;
  readonly json?: boolean;
}

export function addSolve(program: Command): void {
  program
    .command('solve')
    .description('find out whether deals or positions can be won')
    .argument('<game>', GAME_HELP)
    .addOption(dealOption().conflicts(['deals', 'position', 'positions']))
    .addOption(dealsOption().conflicts(['position', 'positions']))
    .addOption(positionOption().conflicts('positions'))
    .option('--positions <file>', 'a position on each line (JSON Lines)')
    .option('--ms <number>', `milliseconds for each deal (default: ${DEFAULT_MS})`, wholeNumber(1))
    .addOption(
      new Option('--nodes <number>', 'nodes for each deal, the same on every machine')
        .argParser(wholeNumber(1))
        .conflicts('ms'),
    )
    .addOption(jobsOption())
    .addOption(jsonOption())
    .action(solve);
}

async function solve(argument: string, options: Options, command: Command): Promise<void> {
  if ((options.deal ?? options.deals ?? options.position ?? options.positions) === undefined) {
    command.error('error: say what to solve with --deal, --deals, --position or --positions');
  }
  const source = readGameSource(argument);
  const game = acceptSolvableGame(source);
  const starts = findStarts(game, options);
  const budget: Budget =
    options.nodes === undefined ? { ms: options.ms ?? DEFAULT_MS } : { nodes: options.nodes };
  function* jobs(): Generator<SolveJob> {
    for (const start of starts.all) yield { ...start, source, budget };
  }

  if (starts.count === 1 && !options.json) {
    const [job] = jobs();
    return print(describeInFull(game, job.state, solveJob(job)));
  }
  // Lines that appear on the terminal are progress enough, and a bar would get between them.
  const bar = process.stdout.isTTY ? undefined : await progressBar(starts.count);
  const tally: Record<Verdict, number> = { winnable: 0, unwinnable: 0, unknown: 0 };
  for await (const solved of runJobs(solveJob, jobs(), Math.min(options.jobs, starts.count))) {
    if (!(await isMoreOutputWanted())) break;
    if (options.json) printJson(solved);
    else print(describe(solved));
    tally[solved.verdict]++;
    bar?.increment();
  }
  bar?.stop();
  if (!options.json)
    print(`${tally.winnable} winnable, ${tally.unwinnable} unwinnable, ${tally.unknown} unknown`);
}

function findStarts(game: Game, { deal = 1, deals, position, positions }: Options): Starts {
  if (position !== undefined) return { count: 1, all: [readPosition(game, position)] };
  if (positions !== undefined) return readPositions(game, positions);
  const range = deals ?? { first: deal, last: deal };
  function* dealAll(): Generator<Start> {
    for (const id of dealsOf(range)) yield { id, state: game.start(id) };
  }
  return { count: sizeOf(range), all: dealAll() };
}

function describe({ id, verdict, moves, nodes, ms, score }: SolvedDeal): string {
  const length = verdict === 'winnable' ? ` in ${moves?.length ?? 0} moves` : '';
  const points = score === undefined ? '' : `, best score found ${score}`;
  return `${typeof id === 'string' ? id : JSON.stringify(id)}: ${verdict}${length}${points} (${nodes} nodes, ${ms} ms)`;
}

function describeInFull(game: Game, start: unknown, solved: SolvedDeal): string[] {
  const { verdict, moves = [], score } = solved;
  // Where the score is the point, the finished board says more than the deal.
  const shown = score === undefined ? start : playAll(game, start, moves);
  return [
    ...drawTable(game, shown),
    '',
    describe(solved),
    ...drawMoves(moves),
    ...(verdict === 'unknown' ? ['The search gave up. A larger --ms or --nodes may decide it.'] : []),
  ];
}
