// What each game can be found by: its names, and its family, difficulty and scoring.
import MiniSearch from 'minisearch';
import { chooserTexts } from '../../i18n/chooser.ts';
import { LANGUAGES, type Localized } from '../../i18n/language.ts';
import { SEARCH_WORDS } from '../../i18n/search-words.ts';
import { idOf } from './entry.ts';
import { FAMILIES } from './families.ts';
import { figuresOf, isEasy, skillOf } from './figures.ts';
import type { Profile, VariantListing } from './listing.ts';
import { endingsOf, keywordsOf, termsOf, wordsOf } from './search-terms.ts';

type Findable = Pick<Profile, 'id' | 'name' | 'aka'> & Partial<Pick<Profile, 'family' | 'cards' | 'scoring'>>;

export interface Searchable extends Findable {
  readonly variants: readonly (Findable & Pick<VariantListing, 'isNamed'>)[];
}

/** One way to call a game or one of its variants. */
export interface Title {
  /** The game's place in the list. */
  readonly place: number;
  readonly variant: string | undefined;
  /** Titles that share this give one result: a game with its variants, but for those with a name of their own. */
  readonly result: string;
  readonly kind: 'name' | 'alias' | 'variant';
  readonly text: string;
  readonly words: readonly string[];
  readonly keywords: readonly string[];
  readonly terms: readonly string[];
}

const FIELDS = ['name', 'endings', 'traits'] as const;

export type Field = (typeof FIELDS)[number];

export interface Index {
  readonly titles: Title[];
  /** A result's id is the place of its title. */
  readonly engine: MiniSearch;
}

const GAMES_A_STEP = 10;

/** An index, and the steps that are left until it is whole. */
const indexes = new WeakMap<readonly Searchable[], { index: Index; steps: Iterator<void> }>();

function begin(games: readonly Searchable[]): { index: Index; steps: Iterator<void> } {
  const known = indexes.get(games);
  if (known) return known;
  const index = { titles: [], engine: new MiniSearch({ fields: [...FIELDS] }) };
  const begun = { index, steps: fill(index, games) };
  indexes.set(games, begun);
  return begun;
}

export function indexOf(games: readonly Searchable[]): Index {
  const { index, steps } = begin(games);
  while (!steps.next().done);
  return index;
}

/** Makes the index in small steps between other work. Returns a way to stop. */
export function prepareIndex(games: readonly Searchable[], onReady: () => void): () => void {
  const { steps } = begin(games);
  const timer = setInterval(() => {
    if (!steps.next().done) return;
    clearInterval(timer);
    onReady();
  });
  return () => clearInterval(timer);
}

function* fill({ titles, engine }: Index, games: readonly Searchable[]): Generator<void> {
  for (const [place, game] of games.entries()) {
    for (const variant of [undefined, ...game.variants]) {
      const id = idOf({ game, variant: variant?.id });
      const traits = termsOf(traitsOf(id, variant ?? game).join(' ')).join(' ');
      const result = variant?.isNamed ? id : game.id;
      for (const [kind, text] of variant ? variantTitles(variant, game) : gameTitles(game)) {
        const [keywords, terms] = [keywordsOf(text), termsOf(text)];
        const fields: Record<Field, string> = {
          // Also as one word, so that “blackhole” finds Black Hole.
          name: [...terms, kind === 'variant' ? '' : keywords.join('')].join(' '),
          endings: endingsOf(text).join(' '),
          traits,
        };
        engine.add({ id: titles.length, ...fields });
        titles.push({
          place,
          variant: variant?.id,
          result,
          kind,
          text,
          words: wordsOf(text),
          keywords,
          terms,
        });
      }
    }
    if (place % GAMES_A_STEP === 0) yield;
  }
}

type Wording = readonly [kind: Title['kind'], text: string];

function gameTitles(game: Searchable): Wording[] {
  const variantNames = game.variants.flatMap(({ name }) => spellings(name));
  return ownTitles({ ...game, aka: game.aka.filter((alias) => !variantNames.includes(alias)) });
}

function ownTitles({ name, aka }: Findable): Wording[] {
  return [
    ...spellings(name).map((text): Wording => ['name', text]),
    ...aka.map((text): Wording => ['alias', text]),
  ];
}

/** Its own names, and each of them after a name of its game. */
function variantTitles(variant: Searchable['variants'][number], game: Searchable): Wording[] {
  const labels = spellings(variant.name);
  const before = variant.isNamed ? spellings(game.name) : gameTitles(game).map(([, text]) => text);
  const full = before.flatMap((name) => labels.map((label) => `${name} ${label}`));
  const asVariant = (text: string): Wording => ['variant', text];
  return [
    ...(variant.isNamed
      ? ownTitles(variant)
      : [...labels.map(asVariant), ...ownTitles({ ...variant, name: {} })]),
    ...full.map(asVariant),
  ];
}

function spellings(text: Localized): string[] {
  return [...new Set(Object.values(text).flatMap((spelling) => spelling ?? []))];
}

function traitsOf(game: string, { family, cards, scoring }: Findable): string[] {
  const shelf = FAMILIES.find((other) => other === family);
  const easy = isEasy(game);
  const hard = !easy && skillOf(figuresOf(game)) === 'muchSkill';
  return LANGUAGES.flatMap((language) => {
    const t = chooserTexts.in(language);
    const words = SEARCH_WORDS[language];
    return [
      shelf && t(shelf),
      easy && [t('easy'), words.easy].flat(),
      hard && t('hard'),
      (scoring === 'points' || scoring === 'vegas') && words.points,
      scoring === 'vegas' && words.vegas,
      cards?.toString(),
    ].flatMap((trait) => trait || []);
  });
}
