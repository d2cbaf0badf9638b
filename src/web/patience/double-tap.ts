import type { Point } from '../../rules/rules.ts';

/** The second tap of a double tap begins this soon after the first has ended, and this near to it. */
const DOUBLE = { ms: 350, px: 24 };

export interface Tap {
  readonly pile: number;
  readonly at: Point;
  /** When the press began. */
  readonly time: number;
  /** A mouse's own count of clicks in a row, which follows the player's system settings. A finger has none. */
  readonly clicks?: number;
}

export interface PastTap extends Tap {
  readonly endedAt: number;
  readonly moved: boolean;
}

/** Whether a tap only repeats the one before it. After a move, another pile may lie where the first one lay. */
export function repeats(tap: Tap, last: PastTap): boolean {
  const isQuick = tap.clicks === undefined ? tap.time - last.endedAt < DOUBLE.ms : tap.clicks > 1;
  const isNear = Math.hypot(tap.at.x - last.at.x, tap.at.y - last.at.y) < DOUBLE.px;
  return isQuick && isNear && (last.moved || tap.pile === last.pile);
}
