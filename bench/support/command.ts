// Runs the built command, and says what it used.
import { spawnSync } from 'node:child_process';

const COMMAND = 'dist/node/cli.js';

const TELL_USAGE = `data:text/javascript,import { writeSync } from 'node:fs';
  process.on('exit', () => writeSync(3, JSON.stringify(process.resourceUsage())));`;
/** A process starts with its parent's peak of memory, so a small one stands between. */
const GO_BETWEEN = `process.exitCode = child_process.spawnSync(process.execPath, process.argv.slice(1),
  { stdio: [0, 'ignore', 2, 3] }).status ?? 1`;

interface Usage {
  readonly peakBytes: number;
  readonly cpuSeconds: number;
  readonly errorLines: number;
}

export function measure(words: readonly string[], expectedStatus = 0): Usage {
  const { status, output } = spawnSync(
    process.execPath,
    ['-e', GO_BETWEEN, '--', '--import', TELL_USAGE, COMMAND, ...words],
    { stdio: ['ignore', 'ignore', 'pipe', 'pipe'], encoding: 'utf8', maxBuffer: 2 ** 26 },
  );
  const [, , errors, usage] = output.map(String);
  if (status !== expectedStatus) throw new Error(`${words.join(' ')} ended with ${status}: ${errors}`);
  const { maxRSS, userCPUTime, systemCPUTime } = JSON.parse(usage) as NodeJS.ResourceUsage;
  return {
    peakBytes: 1024 * maxRSS,
    cpuSeconds: (userCPUTime + systemCPUTime) / 1e6,
    errorLines: errors.split('\n').length - 1,
  };
}
