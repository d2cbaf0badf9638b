// The key table: every key of the language, where it may stand, its default and how its value is read.
// The parser, the editor's completion and help, and the reference page all work from it.
import { SUIT_NAMES } from '../core/cards.ts';
import { LIMITS } from '../core/limits.ts';
import * as modes from './classic.ts';
import { byOpeningKey, OPENING_KEYS } from './opening-keys.ts';
import type { Phrase } from './phrase.ts';
import { byPlainKey, PLAIN_KEYS } from './plain-keys.ts';
import type { Patch } from './settings.ts';
import * as values from './values.ts';
import { AUTO_WORDS, FACE_WORDS, GATHER_WORDS, REMOVE_WORDS, wordsOf } from './words.ts';

interface TextKey {
  /** `text` keeps its `#`; `names` may end in a comment; a `button` is a text among numbers. */
  readonly form: 'text' | 'names' | 'button';
  /** How the key is usually written, if not in lower case. */
  readonly spelling?: string;
}

export interface WordKey {
  /** `one` value; a value for `each` pile; or a `set` whose members are parted by commas or spaces. */
  readonly form: 'one' | 'each' | 'set';
  /** What holds for a pile where neither the file nor the role says otherwise. */
  readonly usual?: string;
  readonly classic?: modes.Mode;
  /** A number means a rank, so ranges go up and pass from king to ace. */
  readonly ranked?: boolean;
  readonly obsolete?: boolean;
  read(phrase: Phrase): Patch;
}

type Key = TextKey | WordKey;

type Extras = Omit<WordKey, 'form' | 'usual' | 'read'>;

const one = (usual: WordKey['usual'], read: WordKey['read']): WordKey => ({ form: 'one', usual, read });
const each = (usual: WordKey['usual'], read: WordKey['read'], extras?: Extras): WordKey => ({
  form: 'each',
  usual,
  read,
  ...extras,
});
const points = (p: Phrase): number => p.number(-values.LARGEST_NUMBER, values.LARGEST_NUMBER);
const cardCount = (p: Phrase): number => p.number(0, LIMITS.cards);
const rankOrNone = (p: Phrase): number | undefined => (p.accept('none') ? undefined : p.rank());

const GAME_KEYS = {
  name: { form: 'text' },
  about: { form: 'text' },
  tip: { form: 'text' },
  aka: { form: 'names' },
  family: { form: 'names' },
  decks: one(undefined, (p) => ({ decks: values.readUpToLimit(p, 1, 'cards') })),
  suits: { form: 'set', read: (p) => ({ suits: [SUIT_NAMES.indexOf(p.word(...SUIT_NAMES))] }) },
  ranks: { form: 'set', ranked: true, read: (p) => ({ ranks: [p.rank()] }) },
  shuffle: one(undefined, (p) => ({ shuffle: p.word('standard', 'microsoft') })),
  discard: one(undefined, (p) => ({ discard: rankOrNone(p) })),
  'score-start': one(undefined, (p) => ({ startScore: points(p) })),
  tbutton: { form: 'button', spelling: 'TButton' },
} satisfies Record<string, Key>;

export const GROUP_KEYS = {
  label: { form: 'text' },
  wording: { form: 'names' },
  piles: one('1', (p) => ({ piles: values.readUpToLimit(p, 0, 'piles') })),
  at: each(undefined, (p) => ({ at: { x: values.readPlace(p), y: values.readPlace(p) } })),
  shape: one('row', (p) => ({ shape: values.readShape(p) })),
  spread: each('none', (p) => ({ spread: values.readSpread(p) }), { classic: modes.OVL }),

  cards: each('0', (p) => ({ cards: cardCount(p) })),
  hidden: each('0', (p) => ({ hidden: cardCount(p) })),
  face: each('down', (p) => ({ face: p.word(...wordsOf(FACE_WORDS)) }), { classic: modes.VISI }),
  preset: each('none', (p) => ({ preset: values.readPreset(p) }), { classic: modes.ZUG, ranked: true }),
  ...byOpeningKey((name) => each('none', (p) => ({ [name]: OPENING_KEYS[name](p) }), { ranked: true })),

  take: each('none', (p) => ({ take: p.alternatives(values.readTake) }), { classic: modes.SUB }),
  grow: each('0', (p) => ({ grow: p.number(-LIMITS.cards, LIMITS.cards) })),
  run: each('any', (p) => ({ run: values.readRun(p) }), { classic: modes.CONT }),

  suit: each('same', (p) => ({ suit: values.readSuitRule(p) }), { classic: modes.ADD_F }),
  rank: each('up', (p) => ({ rank: p.alternatives(values.readRankRule) }), {
    classic: modes.ADD_W,
    ranked: true,
  }),
  carry: each('stop', values.readCarry, { classic: modes.ADD_C }),
  step: each('1', (p) => ({ step: p.number(1, 13) })),
  count: each('one', (p) => ({ count: values.readCount(p) }), { classic: modes.ADD_A }),
  max: each('unlimited', (p) => ({ max: values.readTimes(p, 1) })),
  from: each('any', (p) => ({ from: values.readSources(p) })),
  empty: each('any', (p) => ({ empty: p.alternatives(values.readEmptyRule) }), {
    classic: modes.LEER,
    ranked: true,
  }),
  ref: each('none', (p) => ({ ref: p.word('none', 'previous') === 'previous' })),
  home: each('none', (p) => ({ home: rankOrNone(p) }), { ranked: true }),
  remove: each('none', (p) => ({ remove: p.word(...wordsOf(REMOVE_WORDS)) })),
  fetch: each('off', (p) => ({ fetch: p.accept('off', 'next', 'same') ?? p.rank() }), {
    classic: modes.ADD_ACTION,
    ranked: true,
  }),
  lock: each('none', (p) => ({ lock: values.readLock(p) })),
  wait: each('none', (p) => ({ wait: p.accept('none') ? undefined : values.readUntil(p) })),

  ...byPlainKey((name) =>
    each('none', (p) => ({ [name]: p.accept('none') ? undefined : PLAIN_KEYS[name](p) })),
  ),

  deal: each('none', (p) => ({ deal: values.readDeal(p) }), { classic: modes.GEBE, ranked: true }),
  redeals: each('0', (p) => ({ redeals: values.readTimes(p) }), { classic: { name: 'REP' } }),
  refill: each('none', (p) => ({ refill: values.readListOrNone(p, p.places) }), { classic: modes.ERG }),
  collect: each('0', (p) => ({ collect: values.readTimes(p) }), { classic: { name: 'Coll' } }),
  gather: each('none', (p) => ({ gather: values.readListOrNone(p, GATHER_WORDS) })),

  goal: each('none', (p) => ({ goal: values.readGoal(p) }), { classic: modes.FERTIG }),
  auto: each('off', (p) => ({ auto: p.word(...AUTO_WORDS) }), { classic: modes.AUTO }),
  test: each('on', (p) => ({ test: p.word('off', 'on') === 'on' }), { classic: modes.TEST }),
  'score-in': each('0', (p) => ({ 'score-in': points(p) }), { classic: { name: 'POINT_ADD' } }),
  'score-out': each('0', (p) => ({ 'score-out': points(p) }), { classic: { name: 'POINT_SUB' } }),
  'score-show': each('0', (p) => ({ 'score-show': points(p) }), { classic: { name: 'POINT_SHOW' } }),
  'score-full': each('0', (p) => ({ 'score-full': points(p) })),
  'score-left': each('0', (p) => ({ 'score-left': points(p) })),
  'score-streak': each('0', (p) => ({ 'score-streak': points(p) })),

  add: each(undefined, values.readAddMode, { classic: modes.ADD, obsolete: true }),
} satisfies Record<string, Key>;

export type KeyName = keyof typeof GAME_KEYS | keyof typeof GROUP_KEYS;

export type Scope = 'game' | 'group';

/** One of the ways to write a key. */
export interface Spelling {
  readonly text: string;
  readonly name: KeyName;
  readonly key: Key;
  readonly scope: Scope;
  /** Set if numbers are this mode's codes. */
  readonly mode: modes.Mode | undefined;
}

function spellingsOf(keys: Partial<Record<KeyName, Key>>, scope: Scope): Spelling[] {
  return (Object.entries(keys) as [KeyName, Key][]).flatMap(([name, key]): Spelling[] => {
    if (!('read' in key)) return [{ text: key.spelling ?? name, name, key, scope, mode: undefined }];
    const mode = key.classic;
    // `auto` and `test` are readable and classic at once, and count as classic.
    const plain = {
      text: name,
      name,
      key,
      scope,
      mode: mode?.name.toLowerCase() === name ? mode : undefined,
    };
    if (!mode) return [plain];
    const classic = [`${mode.name}_Mode`, mode.name].map((text) => ({ ...plain, text, mode }));
    return key.obsolete ? classic : [plain, ...classic];
  });
}

export const SPELLINGS: readonly Spelling[] = [
  ...spellingsOf(GAME_KEYS, 'game'),
  ...spellingsOf(GROUP_KEYS, 'group'),
];

const BY_WORD = new Map(SPELLINGS.map((spelling) => [spelling.text.toLowerCase(), spelling]));

export function findKey(word: string): Spelling | undefined {
  return BY_WORD.get(word.toLowerCase());
}
