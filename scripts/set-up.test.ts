// What happens between `git clone` and the app's address, in a small project that has our scripts and settings.
import { execFileSync, spawnSync } from 'node:child_process';
import { cpSync, mkdirSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { dirname, join } from 'node:path';
import { afterEach, beforeEach, expect, test } from 'vitest';

const { engines, scripts } = JSON.parse(readFileSync('package.json', 'utf8'));
let project: string;

function write(path: string, text: string) {
  mkdirSync(dirname(join(project, path)), { recursive: true });
  writeFileSync(join(project, path), text);
}

function run(command: string) {
  const { status, stdout, stderr } = spawnSync(command, { cwd: project, shell: true, encoding: 'utf8' });
  return { status, lines: (stdout + stderr).trim().split('\n') };
}

function installOn(version: string) {
  write('version.cjs', `Object.defineProperty(process.versions, 'node', { value: '${version}' });`);
  return run('node --require ./version.cjs scripts/install.js');
}

function pretendInstalled(bundler: string) {
  write('node_modules/vite/index.js', bundler);
  write('node_modules/.package-lock.json', '{}');
}

beforeEach(() => {
  project = mkdtempSync(join(tmpdir(), 'spieltisch-'));
  cpSync('scripts', join(project, 'scripts'), { recursive: true });
  const own = { type: 'module', engines, scripts: { start: scripts.start, build: 'node build.js' } };
  write('package.json', JSON.stringify(own));
  write('package-lock.json', '{ "lockfileVersion": 3, "packages": { "": {} } }');
  write('build.js', 'console.log("a page of output"); console.warn("a warning");');
  write('dist/node/cli.js', 'console.log(process.argv.slice(2).join(" "));');
});

afterEach(() => rmSync(project, { recursive: true }));

test.each(['18.20.8', '20.18.3', '21.7.3', '22.11.0'])('Node %s is refused in one line', (version) => {
  expect(installOn(version)).toEqual({
    status: 1,
    lines: [
      `Spieltisch's build tools do not run on Node ${version}. Use Node 20.19 or a later 20, or 22.12 or newer.`,
    ],
  });
});

test.each(['20.19.0', '22.12.0', '23.0.0', '24.1.0'])(
  'Node %s goes on, with nothing to install',
  (version) => {
    pretendInstalled('');
    expect(installOn(version)).toEqual({ status: 0, lines: [''] });
  },
);

test('we ask for the Node that the bundler asks for', () => {
  expect(engines).toEqual(JSON.parse(readFileSync('node_modules/vite/package.json', 'utf8')).engines);
});

test('what another Node installed without the native part is installed again', () => {
  pretendInstalled('throw new Error("Cannot find native binding");');
  expect(run('node scripts/install.js').lines).toEqual(['Installing the dependencies…']);
});

test('`npm start` says two lines, and then serves with the options given', () => {
  expect(run('npm start --silent -- --port 8')).toEqual({
    status: 0,
    lines: ['Installing the dependencies…', 'Building Spieltisch…', 'serve --port 8'],
  });
});

test('a build that fails shows its output, and nothing is served', () => {
  pretendInstalled('');
  write('build.js', 'console.log("the reason"); process.exitCode = 2;');
  const { status, lines } = run('npm start --silent');
  expect([status, lines.at(-1)]).toEqual([1, '`npm run build` failed.']);
  expect(lines).toContain('the reason');
});

test('a Git that is set to CRLF checks our files out as they are', () => {
  const files = { 'games/a.patience': 'name= A\n', '.ci/run': 'set -e\n', 'test-data/a.json': '{\r\n}\n' };
  const git = (...words: string[]) =>
    execFileSync('git', ['-c', 'core.autocrlf=true', ...words], { cwd: project, stdio: 'pipe' });
  cpSync('.gitattributes', join(project, '.gitattributes'));
  for (const [path, text] of Object.entries(files)) write(path, text);
  git('init');
  git('add', '.');
  git('checkout-index', '--all', '--prefix=clone/');
  for (const [path, text] of Object.entries(files))
    expect(readFileSync(join(project, 'clone', path), 'utf8')).toBe(text);
});
