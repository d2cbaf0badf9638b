import { expect, test } from 'vitest';
import { gameOf } from '../scene.test-support.ts';
import { analysisOf } from './analysis.ts';

/** For each of the three piles, the first that equals it: while cards are dealt, and after. */
function classesWith(settings: string, others = '') {
  const { compiled } = gameOf(`[tableau x3]; cards= 1; ${settings}; [reserve]; cards= 5; ${others}; [stock]`);
  const { whileDealing, afterDealing } = analysisOf(compiled).pileClasses;
  return [whileDealing, afterDealing].map((classes) => classes.slice(0, 3).join('')).join(' ');
}

test.each([
  ['', '', '000 000'],
  ['refill= reserve; lock= out until reserve', '', '000 000'],
  ['max= 5, 6, 5', '', '010 010'],
  ['deal= one', '', '012 000'],
  ['collect= 1', '', '012 000'],
  ['ref= previous', '', '012 012'],
  ['from= right 1', '', '012 012'],
  ['empty= any from right 1', '', '012 012'],
  ['shape= pyramid', '', '012 012'],
  ['take= draw 1; grow= 1', '', '012 012'],
  ['carry= numbered', '', '012 012'],
  ['deal= round', '', '012 012'],
  ['refill= reserve; max= 5, 6, 5', '', '012 012'],
  ['', 'refill= tableau', '012 012'],
  ['', 'lock= out until tableau', '012 012'],
])('with “%s” on them and “%s” on another pile, three piles are %s', (settings, others, expected) => {
  expect(classesWith(settings, others)).toBe(expected);
});
