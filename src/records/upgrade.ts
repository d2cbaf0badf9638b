import { FIELDS } from '../patience/position/schema.ts';
import { upgradeRuleText } from '../rules/upgrade.ts';
import { fingerprintOf } from './lineage.ts';
import { RECORD_FORMAT, type GameRecord } from './record.ts';

/**
 * A record of format 1 as it must be read today to replay as it was played: its rules spell out what two classic modes
 * meant then, and its position loses the fields that were ignored then. Nearly every record comes back as it is.
 */
export function upgradeRecord(record: GameRecord): GameRecord {
  if (record.format > 1 || record.rules === undefined) return record;
  const rules = upgradeRuleText(record.rules);
  const fields = Object.entries(record.position ?? {});
  const known = fields.filter(([name]) => FIELDS.includes(name));
  if (rules === record.rules && known.length === fields.length) return record;
  return {
    ...record,
    format: RECORD_FORMAT,
    edits: { [fingerprintOf(record)]: 1 },
    formerMoves: record.moves.length,
    rules,
    position: record.position && Object.fromEntries(known),
  };
}
