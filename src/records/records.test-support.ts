import { readFileSync } from 'node:fs';
import { cameronne, CAMERONNE_VARIANTS, type CameronneVariant } from '../cameronne/game.ts';
import type { Game } from '../core/game.ts';
import { unwrap } from '../core/result.ts';
import { parsePatience } from '../patience/game.ts';
import { vingtEtUn } from '../vingt-et-un/game.ts';
import { splitGameId } from '../core/game-id.ts';
import { kindOf, newRecord, type GameRecord } from './record.ts';

export function sample(name: string) {
  return readFileSync(`test-data/formats/${name}`, 'utf8');
}

export function gameOf({ game, rules }: GameRecord): Game {
  const { variant } = splitGameId(game);
  if (kindOf(game) === 'patience') return unwrap(parsePatience(rules!, variant));
  if (kindOf(game) === 'vingt-et-un') return vingtEtUn;
  return variant ? CAMERONNE_VARIANTS[variant as CameronneVariant] : cameronne;
}

export function recordWith(fields: Partial<GameRecord> = {}): GameRecord {
  const record = newRecord({ game: 'cameronne', title: { '': 'Cameronne' }, deal: 1 }, 'one', 1000);
  return { ...record, cursor: fields.moves?.length ?? 0, ...fields };
}

export function resultWith(fields: Partial<GameRecord['result']> = {}): NonNullable<GameRecord['result']> {
  return { outcome: 'won', score: 10, moves: 5, playedMs: 60_000, endedAt: 2000, ...fields };
}
