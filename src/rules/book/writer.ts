// What every chapter needs: a language, names for groups, and a way to speak of piles that differ.
import { GRAMMAR, list, type Grammar } from '../../i18n/book-words.ts';
import type { Language } from '../../i18n/language.ts';
import { groupName } from '../../i18n/piles.ts';
import { bookTexts } from '../../i18n/rules.ts';
import type { KeyOf, Translate } from '../../i18n/texts.ts';
import { memoize } from '../memoize.ts';
import { ROLES } from '../roles.ts';
import type { Group, Pile, Role, Rules, Sources } from '../rules.ts';

/** A sentence on one pile. Piles whose sentences differ only in `what` share one that lists each `what`. */
type Statement = string | { readonly what: string; say(what: string): string };

/** One thing that may be said of a pile. */
export type Aspect = (pile: Pile, writer: Writer) => Statement | false | undefined;

export interface Paragraph {
  /** The group that it is about. */
  readonly term?: string;
  readonly text: string;
}

const FORMS = ['heading', 'object', 'source', 'each'] as const;

export class Writer {
  readonly rules: Rules;
  readonly language: Language;
  readonly t: Translate<KeyOf<typeof bookTexts>>;
  readonly grammar: Grammar;

  constructor(rules: Rules, language: Language) {
    this.rules = rules;
    this.language = language;
    this.t = bookTexts.in(language);
    this.grammar = GRAMMAR[language];
  }

  and(items: readonly string[]): string {
    return list(items, 'and', this.language);
  }

  or(items: readonly string[]): string {
    return list(items, 'or', this.language);
  }

  /** A sentence with a `{{what}}`. */
  about(key: KeyOf<typeof bookTexts>, what: string, values = {}): Statement {
    return { what, say: (filler) => this.t(key, { ...values, what: filler }) };
  }

  pilesOf(group: Group): Pile[] {
    return this.pilesAt(group.piles);
  }

  pilesAt(indexes: readonly number[]): Pile[] {
    return indexes.map((index) => this.rules.piles[index]);
  }

  name(group: Group, form: (typeof FORMS)[number]): string {
    return this.formsOf(group)[FORMS.indexOf(form)];
  }

  private readonly formsOf = memoize((group: Group) => {
    // Forms that are given without a language are English, and would not fit into a German sentence.
    const own = group.wording[this.language] ?? (this.language === 'en' ? group.wording[''] : undefined);
    const name = groupName(group, this.language).replaceAll(',', '');
    const isCalled = (role: Role): boolean =>
      name === groupName({ ...group, name: role, role, label: {} }, this.language);
    const role = ROLES.filter((candidate) => candidate !== 'pile').find(isCalled);
    const lower = name.toLowerCase();
    const values = { count: group.piles.length, name, lower, stem: lower.replace(/ piles?$/, '') };
    const usual = this.t(role ?? 'named', values).split(', ');
    return usual.map((form, index) => own?.split(',').at(index)?.trim() || form);
  });

  /** The groups that these piles belong to, in their order, with pile numbers where a group is only partly meant. */
  names(piles: readonly Pile[], form: (typeof FORMS)[number]): string[] {
    return [...groupBy(piles, (pile) => pile.group)].map(([index, own]) => {
      const group = this.rules.groups[index];
      const whole = own.length === group.piles.length;
      return whole ? this.name(group, form) : `${this.name(group, form)} (${this.scope(own)})`;
    });
  }

  readonly sources = memoize(({ piles, right, left, near }: Sources) => {
    const counted = (key: 'fromRight' | 'fromLeft', steps: readonly number[]): string[] =>
      steps.length > 0
        ? [this.t(key, { ordinals: this.or(steps.map((number) => this.grammar.ordinalOfSource(number))) })]
        : [];
    const neighbours = [
      ...counted('fromRight', right),
      ...counted('fromLeft', left),
      ...near.map((word) => this.t(`from ${word}`)),
    ];
    return this.or([...this.names(this.pilesAt(piles), 'source'), ...neighbours]);
  });

  /** What the aspects say of some piles of one group: first what holds for all, then the exceptions. */
  describe(piles: readonly Pile[], aspects: readonly Aspect[]): string {
    const byScope = new Map<string, string[]>([['', []]]);
    for (const aspect of aspects) {
      const said = piles.flatMap((pile) => {
        const statement = aspect(pile, this);
        return statement ? { pile, ...withFiller(statement) } : [];
      });
      for (const alike of groupBy(said, ({ say }) => say('…')).values()) {
        const scope = alike.length === piles.length ? '' : this.scope(alike.map(({ pile }) => pile));
        const sentence = capitalized(alike[0].say(this.fillers(alike)));
        byScope.set(scope, [...(byScope.get(scope) ?? []), sentence]);
      }
    }
    return [...byScope]
      .flatMap(([scope, sentences]) => (scope ? [`${capitalized(scope)}:`, ...sentences] : sentences))
      .join(' ');
  }

  /** A paragraph for each of the groups that the aspects have something to say about. */
  paragraphs(aspects: readonly Aspect[], groups = this.rules.groups): Paragraph[] {
    return groups.map((group) => ({
      term: this.name(group, 'heading'),
      text: this.describe(this.pilesOf(group), aspects),
    }));
  }

  private fillers(said: readonly { pile: Pile; what: string }[]): string {
    const kinds = [...groupBy(said, ({ what }) => what)];
    if (kinds.length === 1) return kinds[0][0];
    if (kinds.length === said.length) return this.grammar.respectively(kinds.map(([what]) => what));
    return this.or(kinds.map(([what, own]) => `${what} (${this.scope(own.map(({ pile }) => pile))})`));
  }

  /** “second row”, “piles 1 to 4 and 7”. */
  private scope(piles: readonly Pile[]): string {
    const { shape } = this.rules.groups[piles[0].group];
    const runs = [...groupBy(piles, (pile, index) => pile.number - index).values()];
    if (shape.kind === 'grid' && runs.length === 1 && piles.length === shape.columns) {
      const row = (piles[0].number - 1) / shape.columns + 1;
      if (Number.isInteger(row)) return this.t('row', { ordinal: this.grammar.ordinal(row) });
    }
    const numbers = runs.flatMap((run) =>
      run.length > 2
        ? this.t('numberRange', { first: run[0].number, last: run[run.length - 1].number })
        : run.map((pile) => `${pile.number}`),
    );
    return this.t('piles', { count: piles.length, numbers: this.and(numbers) });
  }
}

export function capitalized(text: string): string {
  return text.replace(/ {2,}/g, ' ').replace(/^./, (letter) => letter.toUpperCase());
}

export function groupBy<T, Key>(items: readonly T[], keyOf: (item: T, index: number) => Key): Map<Key, T[]> {
  const groups = new Map<Key, T[]>();
  items.forEach((item, index) => {
    const key = keyOf(item, index);
    if (!groups.get(key)?.push(item)) groups.set(key, [item]);
  });
  return groups;
}

function withFiller(statement: Statement): Exclude<Statement, string> {
  return typeof statement === 'string' ? { what: '', say: () => statement } : statement;
}
