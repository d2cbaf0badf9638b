import type { Grip } from '../../patience/grip.ts';
import { mostOverlapped } from '../../patience/layout/aim.ts';
import { shifted } from '../../patience/layout/block.ts';
import { cardUnder } from '../../patience/layout/spread.ts';
import type { Point } from '../../rules/rules.ts';
import { repeats, type PastTap, type Tap } from './double-tap.ts';
import type { Hand } from './hand.svelte.ts';
import type { Scene } from './scene.svelte.ts';

const LONG_PRESS_MS = 450;
/** A finger wobbles more than a mouse before it means to drag. */
const SLACK_PX = { mouse: 5, other: 10 };
/** A click this soon after a release belongs to it. */
const ECHO_MS = 100;

interface Press extends Tap {
  readonly pointerId: number;
  readonly index: number;
}

/** Turns pointer events on the piles into taps, long presses and drags. */
export class Pointer {
  press = $state.raw<Press>();
  /** How far the held cards have been dragged. */
  offset = $state.raw<Point>();

  readonly #scene: Scene;
  readonly #hand: Hand;
  readonly #ondrop: (grip: Grip) => void;
  #timer: ReturnType<typeof setTimeout> | undefined;
  /** Set once a long press has done something. */
  #longPress: { heldBefore: Grip | undefined } | undefined;
  #releasedAt = -Infinity;
  #lastTap: (PastTap & { turnedCards: boolean }) | undefined;

  constructor(scene: Scene, hand: Hand, ondrop: (grip: Grip) => void) {
    this.#scene = scene;
    this.#hand = hand;
    this.#ondrop = ondrop;
  }

  /** The pile that would take the dragged cards if they were let go now. */
  readonly target = $derived.by(() => {
    const { held, targets } = this.#hand;
    const pile = held && this.#overlapped([held.pile, ...targets]);
    return pile === held?.pile ? undefined : pile;
  });

  /** Whether a click comes from a key or a screen reader, and not from a press that has been dealt with. */
  isVirtual(click: MouseEvent): boolean {
    return click.detail === 0 && click.timeStamp - this.#releasedAt > ECHO_MS;
  }

  /** The click that follows a key is the key's, however soon after a release it comes. */
  yieldToKeys(): void {
    this.#releasedAt = -Infinity;
  }

  down(event: PointerEvent & { currentTarget: HTMLElement }, pile: number): void {
    if (event.button !== 0 || !event.isPrimary) return;
    this.cancel();
    const spread = this.#scene.piles[pile];
    const { left, top } = event.currentTarget.getBoundingClientRect();
    const index = cardUnder(spread, shifted(spread.extent, event.clientX - left, event.clientY - top));
    const at = { x: event.clientX, y: event.clientY };
    this.press = { pointerId: event.pointerId, pile, index, at, time: event.timeStamp };
    this.#timer = setTimeout(() => this.#linger(pile, index), LONG_PRESS_MS);
  }

  /** Only the mouse event that follows a press tells which click in a row it is. */
  count({ detail }: MouseEvent): void {
    if (this.press) this.press = { ...this.press, clicks: detail };
  }

  move(event: PointerEvent): void {
    const { press } = this;
    if (press?.pointerId !== event.pointerId) return;
    const offset = { x: event.clientX - press.at.x, y: event.clientY - press.at.y };
    if (!this.offset) {
      const slack = event.pointerType === 'mouse' ? SLACK_PX.mouse : SLACK_PX.other;
      if (Math.hypot(offset.x, offset.y) < slack || !this.#beginDrag(press)) return;
    }
    this.offset = offset;
  }

  up(event: PointerEvent): void {
    const { press } = this;
    if (press?.pointerId !== event.pointerId) return;
    this.#releasedAt = event.timeStamp;
    // On a busy device the timer may have run although the finger was quick.
    const longPress = this.#longPress;
    const isTap = !this.offset && (!longPress || event.timeStamp - press.time < LONG_PRESS_MS);
    if (this.offset) this.#drop();
    this.cancel();
    if (!isTap) return;
    if (longPress) this.#hand.reset();
    if (longPress?.heldBefore) this.#hand.hold(longPress.heldBefore);
    this.#tap(press, event.timeStamp);
  }

  cancel(): void {
    clearTimeout(this.#timer);
    if (this.offset) this.#hand.reset();
    this.press = this.offset = this.#longPress = undefined;
  }

  /** A double tap is one move, except that a stock turns a card for every tap. */
  #tap(press: Press, endedAt: number): void {
    const [hand, last] = [this.#hand, this.#lastTap];
    const { running, game } = this.#scene;
    const turnsCards = hand.turnsCards(press.pile);
    this.#lastTap = undefined;
    if (last && repeats(press, last) && !(turnsCards && (last.turnedCards || !last.moved))) return;
    const { state } = running;
    hand.tap(press.pile, press.index);
    const turnedCards = turnsCards && running.playthrough.lastMove === game.rules.piles[press.pile].name;
    this.#lastTap = { ...press, endedAt, moved: running.state !== state, turnedCards };
  }

  /** Opens a pile that cannot be read; otherwise picks the card up without playing it. */
  #linger(pile: number, index: number): void {
    const { view, piles } = this.#scene;
    const heldBefore = this.#hand.held;
    const grip = view.gripAt(pile, index);
    if (heldBefore && heldBefore.pile !== pile) return;
    if (piles[pile].cramped) this.#hand.open(pile);
    else if (grip) this.#hand.hold(grip, { choosing: true });
    else return;
    this.#longPress = { heldBefore };
  }

  /** A slip on a gap or on a face-down stock remains a tap. */
  #beginDrag({ pile, index }: Press): boolean {
    clearTimeout(this.#timer);
    if (this.#scene.view.piles[pile].cards.at(-1)?.face === undefined) return false;
    if (this.#hand.held?.pile === pile && this.#hand.held.index === index) this.#hand.hold(this.#hand.held);
    else if (!this.#hand.lift(pile, index)) this.cancel();
    return this.press !== undefined;
  }

  #drop(): void {
    const { held, targets } = this.#hand;
    if (!held) return;
    const { out } = this.#scene.view;
    const nearest = this.#overlapped(this.#scene.present);
    // A card that may leave by itself is simply dragged away. A pile that refuses it says why.
    const leaves = nearest !== held.pile && targets.includes(out);
    const target = this.target ?? (leaves ? out : nearest);
    this.#ondrop(held);
    if (target !== undefined && target !== held.pile) this.#hand.putOn(target);
  }

  #overlapped(candidates: readonly number[]): number | undefined {
    const { piles } = this.#scene;
    const { held } = this.#hand;
    if (!held || !this.offset) return undefined;
    const lead = shifted(piles[held.pile].cards[held.index], this.offset.x, this.offset.y);
    const onTable = candidates.filter((pile) => pile < piles.length);
    return mostOverlapped(
      lead,
      piles.map(({ extent }) => extent),
      onTable,
    );
  }
}
