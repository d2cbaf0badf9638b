import type { Group, Rules } from '../../rules/rules.ts';
import { headingOf, type Reach } from './reach.ts';

/** Groups by where they belong on the table. */
export interface Zones {
  /** Stock and waste, which are tapped most and so lie under the player's thumb. */
  readonly hand: Group[];
  /** Cells and small reserves. */
  readonly stores: Group[];
  readonly foundations: Group[];
  /** What lies in the middle of the first ring. */
  readonly hub: Group[];
  readonly field: Group[];
}

const SMALL_GROUP = 4;
const MOST_IN_HUB = 2;

export function zonesOf(rules: Rules, groups: readonly Group[], reaches: readonly Reach[]): Zones {
  const zones: Zones = { hand: [], stores: [], foundations: [], hub: [], field: [] };
  const hasRing = groups.some((group) => group.shape.kind === 'ring' && group.at.length < 2);
  for (const group of groups) {
    const zone = zoneOf(rules, group, reaches[group.piles[0]].least);
    const suitsHub = hasRing && group.piles.length === 1 && zone !== 'hand' && group.shape.kind !== 'ring';
    zones[suitsHub && zones.hub.length < MOST_IN_HUB ? 'hub' : zone].push(group);
  }
  zones.hand.sort((a, b) => Number(a.role === 'waste') - Number(b.role === 'waste'));
  return zones;
}

function zoneOf(rules: Rules, { role, piles, shape, at }: Group, reach: number): keyof Zones {
  const isFigure = shape.kind === 'ring' || (piles.length > 1 && (shape.kind !== 'row' || at.length > 1));
  if (isFigure || role === 'tableau') return 'field';
  if (role === 'foundation') return 'foundations';
  const hasLongFan = headingOf(rules.piles[piles[0]]).y !== 0 && reach > 1;
  if (hasLongFan || (piles.length > SMALL_GROUP && role !== 'cell')) return 'field';
  return role === 'stock' || role === 'waste' || piles[0] === rules.stock ? 'hand' : 'stores';
}
