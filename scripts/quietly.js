import { spawnSync } from 'node:child_process';

/**
 * Says one line and runs a command. Only if that fails is its output shown, and this process ends.
 * @param {string} line
 * @param {string} command
 */
export function runQuietly(line, command) {
  console.log(line);
  const { status, stdout, stderr } = spawnSync(command, {
    shell: true,
    encoding: 'utf8',
    maxBuffer: Infinity,
  });
  if (status === 0) return;
  console.error(`${stdout}${stderr}\n\`${command}\` failed.`);
  process.exit(1);
}
