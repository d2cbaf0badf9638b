// Turns a draft's groups into numbered piles that refer to each other by index.
import type { Face } from '../core/cards.ts';
import type { Localized } from '../i18n/language.ts';
import { lastOf, spanOfKey, type Draft, type GroupDraft } from './draft.ts';
import type { Faults } from './faults.ts';
import type { KeyName } from './keys.ts';
import { memoize } from './memoize.ts';
import type { Setting } from './outline.ts';
import type { Group, Pile, Preset, Rules, Shape, Sources } from './rules.ts';
import type { NamedSources, PileSettings } from './settings.ts';
import { fitShape, overlapping, previousInRow } from './shapes.ts';

type FixedFaces = ReadonlyMap<PileSettings, readonly Face[]>;

export type Table = Pick<Rules, 'groups' | 'piles' | 'stock'>;

/** The first pile with that role, else the first dealer. */
export function findStock({ groups }: Draft): PileSettings | undefined {
  return (
    groups.flatMap((group) => (group.role === 'stock' ? group.piles : [])).at(0) ??
    groups.flatMap((group) => group.piles).find((pile) => pile.deal.kind === 'dealer')
  );
}

export function textOf(settings: readonly Setting[], key: KeyName): Localized {
  const given = settings.filter((setting) => setting.key === key);
  const texts = new Map(given.map(({ language = '', text }) => [language, text]));
  return Object.fromEntries([...texts].filter(([, text]) => text));
}

export function linkTable(draft: Draft, fixed: FixedFaces, faults: Faults): Table {
  return new Linker(draft, fixed, faults).table();
}

class Linker {
  private readonly draft: Draft;
  private readonly fixed: FixedFaces;
  private readonly faults: Faults;
  private readonly indexes = new Map<string, number[]>();
  private readonly stock: number | undefined;
  private readonly piles = memoize((groups: readonly string[]) => [
    ...new Set(groups.flatMap((name) => this.indexes.get(name) ?? [])),
  ]);
  private readonly sources = memoize(({ groups, right }: NamedSources): Sources => ({
    piles: this.piles(groups),
    right,
  }));
  private readonly emptyRules = memoize((rules: PileSettings['empty']) =>
    rules.map(({ rule, from }) => (from ? { ...rule, from: this.sources(from) } : rule)),
  );

  constructor(draft: Draft, fixed: FixedFaces, faults: Faults) {
    this.draft = draft;
    this.fixed = fixed;
    this.faults = faults;
    let next = 0;
    for (const { name, piles } of draft.groups) {
      this.indexes.set(
        name,
        piles.map(() => next++),
      );
    }
    const stock = findStock(draft);
    this.stock = stock && draft.groups.flatMap((group) => group.piles).indexOf(stock);
    if (this.stock !== undefined) this.indexes.set('stock', [this.stock]);
  }

  table(): Table {
    const groups: Group[] = [];
    const piles: Pile[] = [];
    for (const draft of this.draft.groups.filter((group) => group.piles.length > 0)) {
      const group = this.group(draft, piles.length);
      piles.push(...draft.piles.map((_, index) => this.pile(draft, group, groups.length, index)));
      groups.push(group);
    }
    return { groups, piles, stock: this.stock };
  }

  private group(draft: GroupDraft, first: number): Group {
    return {
      name: draft.name,
      label: textOf(draft.settings, 'label'),
      wording: textOf(draft.settings, 'wording'),
      role: draft.role,
      piles: draft.piles.map((_, index) => first + index),
      shape: this.shape(draft),
      at: lastOf(draft.settings, 'at')?.patches?.flatMap((patch) => patch.at ?? []) ?? [],
      line: draft.span.line,
    };
  }

  private shape(draft: GroupDraft): Shape {
    const { shape } = draft.piles[0];
    const fitted = fitShape(shape, draft.piles.length);
    if (!fitted && !this.draft.unread.has('piles')) {
      const code = shape.kind === 'peaks' ? 'peaksPiles' : 'pyramidPiles';
      this.faults.error(spanOfKey(draft, 'shape'), code, { piles: draft.piles.length });
    }
    return fitted ?? { kind: 'row' };
  }

  private pile(draft: GroupDraft, { name, piles, shape }: Group, group: number, index: number): Pile {
    const own = draft.piles[index];
    return {
      name: piles.length === 1 ? name : `${name}${index + 1}`,
      group,
      number: index + 1,
      coveredBy: overlapping(shape, piles.length, index).map((other) => piles[other]),
      ...takenOver(own),
      ref: own.ref ? piles[previousInRow(shape, index)] : undefined,
      cards: own.preset.kind === 'until-king' ? 0 : own.cards,
      preset: this.preset(own),
      from: own.from && this.sources(own.from),
      empty: this.emptyRules(own.empty),
      fetch: this.stock === undefined ? 'off' : own.fetch,
      lock: own.lock && { way: own.lock.way, until: this.piles(own.lock.until) },
      refill: this.piles(own.refill),
      score: {
        in: own['score-in'],
        out: own['score-out'],
        show: own['score-show'],
        full: own['score-full'],
        left: own['score-left'],
      },
    };
  }

  private preset(pile: PileSettings): Preset {
    const { kind } = pile.preset;
    return kind === 'rank' || kind === 'card'
      ? { kind: 'fixed', faces: this.fixed.get(pile) ?? [] }
      : { kind };
  }
}

/** Settings that belong to the group or that linking gives another name. A pile takes over all others. */
const LEFT_BEHIND = /^(piles|shape|at|impliedEmpty|score-.*)$/;

function takenOver(settings: PileSettings): PileSettings {
  return Object.fromEntries(
    Object.entries(settings).filter(([key]) => !LEFT_BEHIND.test(key)),
  ) as PileSettings;
}
