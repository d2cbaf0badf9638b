import { expect, it } from 'vitest';
import { fanOut, type Showing } from './fan.ts';

const STEPS = { easy: 30, snug: 20, least: 12 };
const PILE: Showing[] = ['hidden', 'hidden', 'open', 'inRun', 'inRun', 'open', 'open'];

function stepsWithin(room: number) {
  const distances = fanOut(PILE, Infinity, room, STEPS);
  return { hidden: distances[1], open: distances[3] - distances[2], inRun: distances[4] - distances[3] };
}

it('squeezes face-down cards first, then all indices, then the inside of runs, and the others last', () => {
  expect(stepsWithin(500)).toEqual({ hidden: 15, open: 30, inRun: 30 });
  expect(stepsWithin(140)).toEqual({ hidden: 10, open: 30, inRun: 30 });
  expect(stepsWithin(87).hidden).toBeLessThan(5);
  expect(stepsWithin(87).inRun).toBeCloseTo(STEPS.snug);
  expect(stepsWithin(55).inRun).toBeGreaterThan(STEPS.least);
  expect(stepsWithin(40).inRun).toBeLessThan(6);
  expect(stepsWithin(40).open).toBeCloseTo(STEPS.least);
  expect(stepsWithin(20).open).toBeLessThan(STEPS.least);
});

it('never needs more than its room, and uses all of it when it must squeeze', () => {
  for (let room = 0; room < 138; room += 3)
    expect(fanOut(PILE, Infinity, room, STEPS).at(-1)).toBeCloseTo(room);
});
