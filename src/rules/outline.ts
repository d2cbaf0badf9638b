// Sorts a file's lines into the game, its groups and its variants, and reads every value.
import { LIMITS } from '../core/limits.ts';
import { nearest, quote, type FaultCode, type Faults, type Span } from './faults.ts';
import { findKey, SPELLINGS, type KeyName, type Scope, type Spelling, type WordKey } from './keys.ts';
import { Phrase } from './phrase.ts';
import { attempt, plainText, readButton, readValues } from './read-value.ts';
import { ROLES } from './roles.ts';
import type { Role, TableButton } from './rules.ts';
import type { Patch } from './settings.ts';
import {
  readLines,
  withoutComment,
  type GroupLine,
  type Line,
  type SettingLine,
  type Token,
} from './syntax.ts';

export interface Setting {
  readonly key: KeyName;
  /** Undefined for a setting of the game. */
  readonly group: string | undefined;
  /** Where the value stands. */
  readonly span: Span;
  readonly patches?: readonly Patch[];
  readonly text?: string;
  readonly language?: string;
  readonly button?: TableButton;
}

export interface Heading {
  readonly name: string;
  readonly role: Role;
  readonly span: Span;
}

export interface Outline {
  readonly groups: readonly Heading[];
  readonly settings: readonly Setting[];
  /** The overrides of each variant, by its id. */
  readonly variants: ReadonlyMap<string, readonly Setting[]>;
  /** What could not be read. Checks that depend on it are left out, as they would only mislead. */
  readonly unread: ReadonlySet<KeyName | 'heading'>;
}

// Stored files may give a group any other name, so neither list may grow. A new role is written after the colon, and a new
// kind of move is spelt with a sign that no group's name can hold.
const RESERVED_NAMES = ['out', 'collect', 'resign', 'variant'];
const ROLES_BY_NAME: readonly Role[] = ['stock', 'waste', 'foundation', 'tableau', 'reserve', 'cell'];

const MOST_VARIANTS = 100;

export function readOutline(text: string, faults: Faults): Outline {
  const lines = readLines(text, faults);
  const names = new Set(lines.flatMap((line) => (line.kind === 'group' ? line.name.word : [])));
  const reader = new OutlineReader([...names].slice(0, LIMITS.piles), faults);
  for (const line of lines) reader.read(line);
  return reader;
}

class OutlineReader implements Outline {
  readonly groups: Heading[] = [];
  readonly settings: Setting[] = [];
  readonly variants = new Map<string, Setting[]>();
  readonly unread = new Set<KeyName | 'heading'>();
  private readonly names: readonly string[];
  private readonly faults: Faults;
  private readonly ranges = { values: 0 };
  private section = this.settings;
  /** The group above. Under a faulty heading it is '', so that its lines are checked but go nowhere. */
  private group: string | undefined;

  constructor(names: readonly string[], faults: Faults) {
    this.names = names;
    this.faults = faults;
  }

  read(line: Line): void {
    if (line.kind === 'setting') this.readSetting(line);
    else if (line.kind === 'group') this.openGroup(line);
    else if (line.kind === 'variant') this.openVariant(line.id);
    else {
      this.unread.add('heading');
      if (line.heading) this.group = '';
    }
  }

  private openGroup({ name, role, count }: GroupLine): void {
    const fault = this.faultOfGroup(name.word);
    this.group = fault ? '' : name.word;
    if (fault) this.faults.error(name, fault, { name: quote(name.text), most: LIMITS.piles });
    const known = role
      ? attempt(this.faults, () => new Phrase([role], role).word(...ROLES))
      : (ROLES_BY_NAME.find((candidate) => candidate === name.word) ?? 'pile');
    if (fault || !known) this.unread.add('heading');
    if (!fault) this.groups.push({ name: name.word, role: known ?? 'pile', span: name });
    if (!count) return;
    const key = { ...count, word: 'piles' };
    this.readSetting({ kind: 'setting', group: undefined, key, language: undefined, value: count });
  }

  private faultOfGroup(name: string): FaultCode | undefined {
    if (RESERVED_NAMES.includes(name)) return name === 'variant' ? 'variantNeedsId' : 'reservedName';
    if (!/^\p{L}+$/u.test(name)) return 'nameNotLetters';
    if (this.section !== this.settings) return 'groupAfterVariant';
    if (this.groups.some((group) => group.name === name)) return 'groupTwice';
    return this.groups.length === LIMITS.piles ? 'tooManyPiles' : undefined;
  }

  private openVariant(id: Token): void {
    this.section = [];
    this.group = undefined;
    const values = { name: quote(id.text), most: MOST_VARIANTS };
    if (!/^[\p{L}\d_-]+$/u.test(id.word)) this.faults.error(id, 'badVariantId', values);
    else if (this.variants.has(id.word)) this.faults.error(id, 'variantTwice', values);
    else if (this.variants.size > MOST_VARIANTS) return;
    else if (this.variants.set(id.word, this.section).size > MOST_VARIANTS) {
      this.faults.error(id, 'tooManyVariants', values);
    }
  }

  private readSetting(line: SettingLine): void {
    const group = line.group ? this.findGroup(line.group) : this.group;
    const spelling = this.findKey(line.key, group);
    if (!spelling) return;
    const value = this.readValue(line, spelling);
    if (!value || group === '') this.unread.add(spelling.name);
    else this.section.push({ key: spelling.name, group, span: withoutComment(line.value), ...value });
  }

  private findGroup(name: Token): string {
    if (this.names.includes(name.word)) return name.word;
    const word = quote(name.text);
    const meant = nearest(word, this.names);
    if (meant === undefined) this.faults.error(name, 'noSuchGroup', { word });
    else this.faults.error(name, 'unknownGroup', { word, nearest: meant });
    return '';
  }

  private findKey(key: Token, group: string | undefined): Spelling | undefined {
    const scope: Scope = group === undefined ? 'game' : 'group';
    const spelling = findKey(key.word);
    if (spelling && (spelling.scope === scope || group === '')) return spelling;
    const word = quote(key.text);
    const meant = spelling ?? nearestKey(word, scope);
    if (meant) this.unread.add(meant.name);
    if (!meant) this.faults.error(key, 'strangeKey', { word });
    else if (!spelling) this.faults.error(key, 'unknownKey', { word, nearest: meant.text });
    else if (scope === 'group') this.faults.error(key, 'gameKeyInGroup', { word });
    else if (this.section === this.settings) this.faults.error(key, 'groupKeyInGame', { word });
    else this.faults.error(key, 'groupKeyInVariant', { word, group: quote(this.names.at(-1) ?? 'tableau') });
    return undefined;
  }

  private readValue(line: SettingLine, spelling: Spelling): Partial<Setting> | undefined {
    const { faults } = this;
    const { key } = spelling;
    const { value, language } = line;
    if (key.form === 'text' || key.form === 'names') {
      if (language && !/^[a-z]{2,3}(-[a-z\d]+)?$/.test(language.word)) {
        faults.error(language, 'badLanguage', { word: quote(language.text) });
      }
      const text = plainText(key.form === 'text' ? value : withoutComment(value));
      return { text, language: language?.word ?? '' };
    }
    if (language) faults.error(language, 'languageOnWords', { key: spelling.text });
    if (!('read' in key)) {
      const button = readButton(value, faults);
      return button && { button };
    }
    if (key.obsolete) faults.add('note', line.key, 'obsoleteAdd');
    const patches = readValues(value, { spelling, key, groups: this.names, faults, ranges: this.ranges });
    const fault = patches && faultOfList(patches, key.form);
    if (fault) faults.error(withoutComment(value), fault, { key: spelling.text });
    return patches && !fault ? { patches } : undefined;
  }
}

/** On a tie, a key that may stand here wins. */
function nearestKey(word: string, scope: Scope): Spelling | undefined {
  const candidates = SPELLINGS.toSorted((a, b) => Number(b.scope === scope) - Number(a.scope === scope));
  const texts = candidates.map(({ text }) => text);
  const meant = nearest(word, texts);
  return candidates.find(({ text }) => text === meant);
}

function faultOfList(patches: readonly Patch[], form: WordKey['form']): FaultCode | undefined {
  if (patches.length === 0) return 'noValue';
  if (form === 'one' && patches.length > 1) return 'oneValueOnly';
  const repeats =
    form === 'set' && new Set(patches.map((patch) => JSON.stringify(patch))).size < patches.length;
  return repeats ? 'memberTwice' : undefined;
}
