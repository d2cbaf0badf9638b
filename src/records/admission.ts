// What becomes of a record that arrives in a file or a link, perhaps from somebody else.
import { isPrefix } from '../core/lists.ts';
import { covers, fingerprintOf } from './lineage.ts';
import { attemptOf, isClosed, type GameRecord } from './record.ts';

/**
 * The record to store, given those of its attempt that are `here`, none of which covers it.
 * It stays the same attempt if it only adds moves to what is here. Otherwise it becomes a guest with an id of its own,
 * which is the same each time that it is opened: it must neither replace a game, nor count a result twice.
 */
export function asAdmitted(incoming: GameRecord, here: readonly GameRecord[]): GameRecord {
  const onlyAdds = (stage: GameRecord): boolean =>
    covers(incoming, stage) && isPrefix(stage.moves, incoming.moves);
  if (!isClosed(incoming) && here.every(onlyAdds)) return incoming;
  const counted = isClosed(incoming) ? undefined : here.find((stage) => isClosed(stage) && !stage.uncounted);
  return {
    ...incoming,
    id: `${attemptOf(incoming.id).slice(0, 100)}-${fingerprintOf(incoming)}`,
    origin: counted && { id: counted.id, by: 'practice' },
    abandoned: undefined,
    uncounted: incoming.uncounted || isClosed(incoming) || counted !== undefined || undefined,
  };
}
