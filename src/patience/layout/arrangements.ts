// The ways in which a game's groups can be put on the table. `layOut` takes the one that suits the screen.
import type { Group, Rules } from '../../rules/rules.ts';
import { below, beside, intoLines, justified, NO_EASE, NOTHING, type Block, type Ease } from './block.ts';
import { headingOf, isLong, pileBlock, type Reach } from './reach.ts';
import { evenColumns, foldedGrid, grid, isTiered, ring } from './shapes.ts';
import { figure, placedPiles, type BlockOf } from './written.ts';
import { zonesOf, type Zones } from './zones.ts';

export interface Arrangement {
  /** Up to 1. Of two arrangements, the one with half the merit must give cards twice as wide to be taken. */
  readonly merit: number;
  build(ease: Ease): Block;
}

export interface Holding {
  /** A phone or tablet held upright, a phone held sideways, or anything wide and large. */
  readonly screen: 'upright' | 'sideways' | 'desk';
  readonly leftHanded: boolean;
  /** Whether rows must leave room for captions. */
  readonly captioned: boolean;
}

/** The widths, in card units, at which rows are broken. Wide ones come first, and so win a tie. */
const WIDTHS = [26, 22, 18, 16, 14, 13, 12, 11, 10, 9, 8, 7, 6, 5, 4];
const WIDEST_UPRIGHT = 14;
/** The merit of each departure from the layout that players know. */
const MERIT = {
  handMoved: 0.9,
  longRowBroken: 0.88,
  unusual: 0.84,
  longFansBroken: 0.62,
  tableauBroken: 0.5,
  gridFolded: 0.6,
};
const LONGEST_PLAIN_ROW = 10;
const LONGEST_GRID_ROW = 13;
const NARROWEST_RING = 5;
const GAP = { across: 0.3, down: 0.1, captioned: 0.24, airy: 0.28, inGrid: 0.2 };

export class Arranger {
  private readonly rules: Rules;
  private readonly holding: Holding;
  private readonly reaches: readonly Reach[];
  private readonly tightBlocks: readonly Block[];

  constructor(rules: Rules, reaches: readonly Reach[], holding: Holding) {
    this.rules = rules;
    this.holding = holding;
    this.reaches = reaches;
    this.tightBlocks = reaches.map((reach, pile) => pileBlock(rules, pile, reach, NO_EASE));
  }

  /** With every `at` obeyed, except that stock and waste follow the hand that plays. */
  asWritten(): Arrangement[] {
    const { rules, holding, reaches } = this;
    const followsHand = holding.screen !== 'desk' || holding.leftHanded;
    const moved = followsHand ? zonesOf(rules, rules.groups, reaches).hand : [];
    const written = rules.groups.filter((group) => group.at.length > 0 && !moved.includes(group));
    if (written.length === 0) return [];
    const others = rules.groups.filter((group) => !written.includes(group));
    const placed = written.flatMap((group) => placedPiles(rules, group, this.blockOf(NO_EASE)));
    return this.around(zonesOf(rules, others, reaches), (ease) =>
      figure(rules, placed, this.blockOf(ease), { air: ease.air, withButtons: true }),
    );
  }

  /** By the groups' roles. A group with a point for each pile keeps its figure. */
  automatic(): Arrangement[] {
    const buttons = figure(this.rules, [], this.blockOf(NO_EASE), { withButtons: true });
    return this.around(zonesOf(this.rules, this.rules.groups, this.reaches), () => buttons);
  }

  private around(zones: Zones, fixed: (ease: Ease) => Block): Arrangement[] {
    const tightFixed = fixed(NO_EASE);
    return this.widthsFor(zones, tightFixed).flatMap((width) => {
      const merit = this.meritOfWrapping(zones, width);
      const tightField = this.field(zones, width, NO_EASE, tightFixed);
      const field = (ease: Ease): Block =>
        ease === NO_EASE ? tightField : this.field(zones, width, ease, fixed(ease));
      return this.forms(zones, width, field).map((form) => ({ ...form, merit: merit * form.merit }));
    });
  }

  /** Widths at which everything lies in one line all give the same, so only the narrowest of them is tried. */
  private widthsFor({ hand, stores, foundations, field }: Zones, fixed: Block): number[] {
    const widths = WIDTHS.filter((width) => this.holding.screen !== 'upright' || width <= WIDEST_UPRIGHT);
    if (field.some(({ shape }) => shape.kind === 'ring')) return widths;
    const inLine = (groups: readonly Group[]): number =>
      groups.reduce((sum, group) => sum + this.group(group, Infinity, NO_EASE).width + GAP.across, 0);
    const fieldWidth = field.length > 0 ? inLine(field) + fixed.width : 0;
    const widest = Math.max(inLine([...hand, ...stores, ...foundations]), fieldWidth);
    return widths.filter((_, index) => !(widths[index + 1] >= widest));
  }

  /** The places that the small groups can take around the field. */
  private forms(zones: Zones, width: number, field: (ease: Ease) => Block): Arrangement[] {
    const { screen, leftHanded } = this.holding;
    const hand = (ease: Ease): Block => this.hand(zones, width, ease);
    const headed = (ease: Ease, first = NOTHING): Block =>
      this.headed(zones, field(ease), width, ease, first);
    const flanked = (merit: number): Arrangement[] =>
      [4, 3, 2].map((rows) => ({ merit, build: (ease) => this.flanked(zones, field(ease), rows) }));

    if (screen === 'upright') {
      const side = leftHanded ? 0 : 1;
      return [
        { merit: 1, build: (ease) => below([headed(ease), lowered(hand(ease))], this.gap(ease), side) },
      ];
    }
    if (screen === 'sideways') {
      return [
        ...flanked(1),
        { merit: MERIT.unusual, build: (ease) => this.withHandBeside(zones, headed(ease)) },
      ];
    }
    // Where cards are cleared onto the waste, as in Golf, it belongs right below them.
    const playsToHand = zones.hand.some(({ piles }) => this.rules.piles[piles[0]].count !== 'never');
    return [
      { merit: playsToHand ? MERIT.handMoved : 1, build: (ease) => headed(ease, hand(ease)) },
      {
        merit: playsToHand ? 1 : MERIT.handMoved,
        build: (ease) => below([headed(ease), hand(ease)], this.gap(ease)),
      },
      ...flanked(MERIT.unusual),
    ];
  }

  /** The small groups in rows above the field. */
  private headed(
    { stores, foundations }: Zones,
    field: Block,
    width: number,
    ease: Ease,
    first: Block,
  ): Block {
    const head = [first, ...[...stores, ...foundations].map((group) => this.group(group, width, ease))];
    const lines = intoLines(head, Math.max(width, field.width)).map((line) =>
      this.headLine(line, field.width),
    );
    return below([...lines, field], this.gap(ease));
  }

  /** As wide as the field. Groups that would touch are parted, unless a phone needs the width. */
  private headLine(blocks: readonly Block[], width: number): Block {
    const spare = width - beside(blocks).width;
    const touching = spare < (GAP.across / 2) * (blocks.length - 1);
    return touching && (this.holding.screen !== 'upright' || spare < 0)
      ? beside(blocks, GAP.across)
      : justified(blocks, width);
  }

  /** The small groups in columns on both sides, which leaves the field the whole height. */
  private flanked(zones: Zones, field: Block, rows: number): Block {
    const side = (groups: readonly Group[]): Block => {
      const blocks = groups.flatMap((group) => group.piles).map(this.blockOf(NO_EASE));
      return blocks.length > 0 ? grid(blocks, Math.ceil(blocks.length / rows)) : NOTHING;
    };
    const [foundations, stores] = [side(zones.foundations), side(zones.stores)];
    const sides = zones.hand.length > 0 ? [foundations, stores, field] : [foundations, field, stores];
    return this.withHandBeside(zones, beside(this.holding.leftHanded ? sides.reverse() : sides, GAP.across));
  }

  /** The stock in the lower corner, and the waste above it. */
  private withHandBeside({ hand }: Zones, rest: Block): Block {
    const { leftHanded, screen, captioned } = this.holding;
    const piles = hand.flatMap((group) => group.piles).map(this.blockOf(NO_EASE));
    const column = below(piles.reverse(), captioned ? GAP.captioned : 0, leftHanded ? 0 : 1);
    const height = Math.max(rest.height, column.height);
    const sides = [{ ...rest, height }, screen === 'desk' ? column : lowered(column)];
    return beside(leftHanded ? sides.reverse() : sides, GAP.across, 1);
  }

  private hand({ hand }: Zones, width: number, ease: Ease): Block {
    const blocks = hand.map((group) => this.group(group, width, ease));
    const { screen, leftHanded } = this.holding;
    return beside(screen === 'upright' && !leftHanded ? blocks.reverse() : blocks);
  }

  private field({ field, hub }: Zones, width: number, ease: Ease, fixed: Block): Block {
    const firstRing = field.find((group) => group.shape.kind === 'ring');
    const middle = beside(hub.map((group) => this.group(group, width, ease)));
    const others = field
      .filter((group) => group !== firstRing)
      .map((group) => this.group(group, width, ease));
    const leftOver = width - beside(others).width - GAP.across;
    const rings = firstRing
      ? [this.group(firstRing, leftOver >= NARROWEST_RING ? leftOver : width, ease, middle)]
      : [];
    const blocks = [...rings, ...others];
    const lines = intoLines([...blocks, fixed], width).map((line) =>
      this.holding.screen === 'upright' ? justified(line, width, GAP.across) : beside(line, GAP.across),
    );
    return below(lines, this.gap(ease));
  }

  private group(group: Group, width: number, ease: Ease, middle = NOTHING): Block {
    const { rules } = this;
    const blockOf = this.blockOf(ease);
    const { shape } = group;
    if (group.at.length > 1 || isTiered(group)) {
      return figure(rules, placedPiles(rules, group, this.blockOf(NO_EASE)), blockOf, { air: ease.air });
    }
    if (shape.kind === 'ring') return ring(group.piles.map(this.blockOf(NO_EASE)), middle, width);
    const blocks = group.piles.map(blockOf);
    const gap = GAP.inGrid * ease.air;
    if (shape.kind === 'grid') {
      return this.isFolded(group, width)
        ? foldedGrid(blocks, shape.columns)
        : grid(blocks, shape.columns, { gap });
    }
    const columns =
      shape.kind === 'column' ? 1 : evenColumns(blocks.length, this.columnsWithin(group, width));
    return grid(blocks, columns, { centred: shape.kind === 'row', gap });
  }

  /** Between rows of different groups. */
  private gap({ air }: Ease): number {
    return Math.max(this.holding.captioned ? GAP.captioned : GAP.down, GAP.airy * Math.min(1, 2 * air));
  }

  private columnsWithin(group: Group, width: number): number {
    return Math.floor(width / this.tightBlocks[group.piles[0]].width);
  }

  private isFolded(group: Group, width: number): boolean {
    const { shape } = group;
    return (
      shape.kind === 'grid' && shape.columns > Math.max(LONGEST_GRID_ROW, this.columnsWithin(group, width))
    );
  }

  /** Players know a tableau as one row, so it is broken only for much larger cards. Long fans need the whole height. */
  private meritOfWrapping({ field, stores, foundations }: Zones, width: number): number {
    const merits = [...field, ...stores, ...foundations].map((group) => {
      if (this.isFolded(group, width)) return MERIT.gridFolded;
      const heading = headingOf(this.rules.piles[group.piles[0]]);
      const broken = group.shape.kind === 'row' && group.piles.length > this.columnsWithin(group, width);
      if (!broken || heading.x !== 0) return 1;
      if (!field.includes(group)) return MERIT.longRowBroken;
      if (group.piles.length <= LONGEST_PLAIN_ROW) return MERIT.tableauBroken;
      return isLong(this.reaches[group.piles[0]]) ? MERIT.longFansBroken : MERIT.longRowBroken;
    });
    return Math.min(1, ...merits);
  }

  private blockOf(ease: Ease): BlockOf {
    if (ease === NO_EASE) return (pile) => this.tightBlocks[pile];
    return (pile) => pileBlock(this.rules, pile, this.reaches[pile], ease);
  }
}

function lowered(block: Block): Block {
  return { ...block, spots: block.spots.map((spot) => ({ ...spot, low: true })) };
}
