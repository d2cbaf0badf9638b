import { neighbour } from '../../patience/layout/aim.ts';
import type { Point } from '../../rules/rules.ts';
import type { Hand } from './hand.svelte.ts';
import type { Scene } from './scene.svelte.ts';

const HEADINGS: Partial<Record<string, Point>> = {
  ArrowLeft: { x: -1, y: 0 },
  ArrowRight: { x: 1, y: 0 },
  ArrowUp: { x: 0, y: -1 },
  ArrowDown: { x: 0, y: 1 },
};

type Command = (() => void) | undefined;

interface Keyboard {
  readonly scene: Scene;
  readonly hand: Hand;
  focus(pile: number | undefined): void;
  finish(): void;
}

/** Whether a key is meant for a text field, a dialog or the browser, and not for the table. */
export function isForOthers(event: KeyboardEvent): boolean {
  const { ctrlKey, metaKey, altKey, defaultPrevented } = event;
  // The workshop's editor is in a shadow root, which `target` does not look into.
  const [target] = event.composedPath();
  const isTaken = target instanceof Element && target.closest('input, select, textarea, [contenteditable]');
  return (
    ctrlKey ||
    metaKey ||
    altKey ||
    defaultPrevented ||
    Boolean(isTaken || document.querySelector('dialog[open]'))
  );
}

/** What a key does wherever the focus is. */
export function commandFor(key: string, { hand, finish }: Keyboard): Command {
  const commands: Record<string, Command> = { d: () => hand.deal(), f: finish };
  return commands[key.toLowerCase()];
}

/** What a key does while a pile has the focus. Enter and Space are left to the pile's button. */
export function commandOnPile(key: string, pile: number, { scene, hand, focus }: Keyboard): Command {
  const heading = HEADINGS[key];
  const bases = scene.piles.map(({ base }) => base);
  if (heading) return () => focus(neighbour(bases[pile], heading, bases, scene.present));
  const targets = hand.targets.filter((target) => target < bases.length);
  const commands: Record<string, Command> = {
    home: () => focus(scene.present.at(0)),
    end: () => focus(scene.present.at(-1)),
    n: () => focus(targets.find((target) => target > pile) ?? targets.at(0)),
    escape: () => hand.putBack(),
    '+': () => hand.regrip(pile, 1),
    '=': () => hand.regrip(pile, 1),
    '-': () => hand.regrip(pile, -1),
    o: () => hand.open(pile),
  };
  return commands[key.toLowerCase()];
}

/** While no control has the focus, an arrow key leads onto the table. */
export function commandWhenIdle(key: string, { scene, hand, focus }: Keyboard): Command {
  if (key === 'Escape') return hand.held && (() => hand.putBack());
  return key in HEADINGS ? () => focus(scene.present.at(0)) : undefined;
}
