// Fixes the daily deals up to the end of a year: `npm run daily-deals -- 2032`. Days that are fixed stay as they are.
import { writeFileSync } from 'node:fs';
import { addDays, dealsOfDay } from '../src/core/calendar.ts';
import { unwrap } from '../src/core/result.ts';
import { loadGame } from '../src/games/bundled.ts';
import fixed from '../src/games/daily-deals.json';
import { solve } from '../src/games/thinking.ts';

const BUDGET = { nodes: 400_000 };
const lastDay = 10_000 * Number(process.argv[2]) + 1231;
const choices: Record<string, string> = { ...fixed.choices };

for (const id of Object.keys(choices)) {
  const game = unwrap(loadGame(id));
  for (let day = addDays(fixed.firstDay, choices[id].length); day <= lastDay; day = addDays(day, 1)) {
    const won = dealsOfDay(day).findIndex(
      (deal) => solve(game, game.start(deal), BUDGET).verdict === 'winnable',
    );
    choices[id] += won < 0 ? '-' : won;
  }
  writeFileSync('src/games/daily-deals.json', `${JSON.stringify({ ...fixed, choices }, null, 2)}\n`);
}
