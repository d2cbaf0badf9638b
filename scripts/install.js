// Installs the dependencies if they are missing, unusable or older than the lock file. Needs nothing but Node.
import { spawnSync } from 'node:child_process';
import { readFileSync, statSync } from 'node:fs';
import { runQuietly } from './quietly.js';

/** @param {string} range Such as `^20.19.0 || >=22.12.0`. No library is installed yet that could read it. */
function nodeFits(range) {
  const [major, minor] = process.versions.node.split('.').map(Number);
  return [...range.matchAll(/(\^|>=)(\d+)\.(\d+)/g)].some(([, sign, leastMajor, leastMinor]) =>
    major === Number(leastMajor) ? minor >= Number(leastMinor) : sign === '>=' && major > Number(leastMajor),
  );
}

/** @param {string} path */
const modified = (path) => statSync(path, { throwIfNoEntry: false })?.mtimeMs ?? 0;

/** Under another Node or on another system, npm leaves out the bundler's native part without a word. */
const bundlerLoads = () =>
  spawnSync(process.execPath, ['--input-type=module', '--eval', 'import "vite"']).status === 0;

const { engines } = JSON.parse(readFileSync('package.json', 'utf8'));
if (!nodeFits(engines.node)) {
  const wanted = engines.node
    .replace(/\^(\d+)(\.\d+)\.0/g, '$1$2 or a later $1')
    .replace(/>=(\S+)\.0/, '$1 or newer');
  console.error(
    `Spieltisch's build tools do not run on Node ${process.versions.node}. Use Node ${wanted.replaceAll(' || ', ', or ')}.`,
  );
  process.exit(1);
}

if (modified('node_modules/.package-lock.json') < modified('package-lock.json') || !bundlerLoads()) {
  // Without scripts, because `prepare` would build what the caller is about to build.
  runQuietly('Installing the dependencies…', 'npm ci --ignore-scripts --include=dev --no-audit --no-fund');
}
