/** A move as one small integer: source pile, target pile, an amount, and one of up to eight kinds. */
export type Move = number;

/** The top cards of a pile go to another pile, or out of the game. */
export const PACKET = 0;
/** One card is pulled from under others. */
export const BURIED = 1;
/** A click on a dealer. */
export const DEAL = 2;
export const COLLECT = 3;

type MoveKind = typeof PACKET | typeof BURIED | typeof DEAL | typeof COLLECT;

const TARGET_SHIFT = 8;
const AMOUNT_SHIFT = 17;
const KIND_SHIFT = 26;
/** The bits from here on are free for a search. */
export const MOVE_BITS = 29;
const SOURCE = (1 << TARGET_SHIFT) - 1;
const FIELD = (1 << 9) - 1;

function encode(kind: MoveKind, source: number, target: number, amount: number): Move {
  return source | (target << TARGET_SHIFT) | (amount << AMOUNT_SHIFT) | (kind << KIND_SHIFT);
}

export function packetMove(source: number, target: number, count: number): Move {
  return encode(PACKET, source, target, count);
}

/** `index` counts from the pile's base, from 0. */
export function buriedMove(source: number, target: number, index: number): Move {
  return encode(BURIED, source, target, index);
}

export function dealMove(dealer: number): Move {
  return encode(DEAL, dealer, 0, 0);
}

export const COLLECT_MOVE = encode(COLLECT, 0, 0, 0);

export function moveKind(move: Move): MoveKind {
  return (move >> KIND_SHIFT) as MoveKind;
}

/** Whether the player takes cards from the move's source to its target. Other moves have neither cards nor a target. */
export function carriesCards(move: Move): boolean {
  const kind = moveKind(move);
  return kind === PACKET || kind === BURIED;
}

export function moveSource(move: Move): number {
  return move & SOURCE;
}

export function moveTarget(move: Move): number {
  return (move >> TARGET_SHIFT) & FIELD;
}

/** How many cards a PACKET or BURIED move carries. */
export function moveCount(move: Move): number {
  return moveKind(move) === BURIED ? 1 : (move >> AMOUNT_SHIFT) & FIELD;
}

/** Where the moved cards begin in a source pile of this height. */
export function moveStart(move: Move, sourceHeight: number): number {
  const amount = (move >> AMOUNT_SHIFT) & FIELD;
  return moveKind(move) === BURIED ? amount : sourceHeight - amount;
}
