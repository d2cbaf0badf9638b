// Pins the deals and moves of each bundled patience that has no pin yet. It never changes a pin: to correct a game's
// rules, delete its line first. `--library FILE` asks another release's library instead of this source.
import { writeFileSync } from 'node:fs';
import { pathToFileURL } from 'node:url';
import { parseArgs } from 'node:util';
import { unwrap } from '../src/core/result.ts';
import { bundledPatiences } from '../src/games/patiences.test-support.ts';
import { pinOf, PINS_FILE, readPins } from '../src/games/pins.test-support.ts';
import * as source from '../src/index.ts';

const { library: file } = parseArgs({ options: { library: { type: 'string' } } }).values;
const library: typeof source = file ? await import(/* @vite-ignore */ pathToFileURL(file).href) : source;

const pins = readPins();
for (const id of bundledPatiences().keys()) {
  if (id in pins) continue;
  pins[id] = pinOf(unwrap(library.loadGame(id)));
  console.log(`Pinned ${id}`);
}
const lines = Object.keys(pins)
  .sort()
  .map((id) => `"${id}": ${JSON.stringify(pins[id])}`);
writeFileSync(PINS_FILE, `{\n${lines.join(',\n')}\n}\n`);
