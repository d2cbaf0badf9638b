import { LIMITS } from '../core/limits.ts';
import type { Diagnostic } from '../core/message.ts';
import { fail, ok, type Result } from '../core/result.ts';
import { checkDeal } from './check-deal.ts';
import { checkIdle } from './check-idle.ts';
import { checkPlay, isRead } from './check-play.ts';
import { draftGame, type Draft } from './draft.ts';
import { Faults, nearest, quote, START_OF_FILE } from './faults.ts';
import { findStock, linkTable, textOf } from './link.ts';
import { readOutline, type Outline } from './outline.ts';
import type { Rules } from './rules.ts';

/** The game of a rule file, or one of its variants. A failure lists the warnings and notes as well. */
export function parseRules(text: string, variant?: string): Result<Rules, Diagnostic[]> {
  const faults = new Faults();
  const outline = outlineWithinLimit(text, faults);
  const id = outline && findVariant(outline, variant, faults);
  const draft = outline && draftVariant(outline, id, faults);
  const rules = outline && draft && buildRules(outline, id, draft, faults);
  return rules && !faults.hasErrors ? ok(rules) : fail(faults.inFileOrder());
}

/** Every error, warning and note on a file's game and all its variants, in file order. */
export function checkRules(text: string): Diagnostic[] {
  const faults = new Faults();
  const outline = outlineWithinLimit(text, faults);
  if (outline) {
    const drafts = [undefined, ...outline.variants.keys()].flatMap((id) => {
      const draft = draftVariant(outline, id, faults);
      if (draft) buildRules(outline, id, draft, faults);
      return draft ?? [];
    });
    checkIdle(drafts, faults);
  }
  return faults.inFileOrder();
}

function outlineWithinLimit(text: string, faults: Faults): Outline | undefined {
  const most = LIMITS.ruleFileBytes;
  if (text.length <= most && new TextEncoder().encode(text).length <= most) return readOutline(text, faults);
  faults.error(START_OF_FILE, 'fileTooLarge', { most: most / 1024 });
  return undefined;
}

function findVariant({ variants }: Outline, wanted: string | undefined, faults: Faults): string | undefined {
  if (wanted === undefined) return undefined;
  const id = wanted.normalize().toLowerCase();
  if (variants.has(id)) return id;
  const word = quote(wanted);
  const ids = [...variants.keys()];
  const meant = nearest(id, ids);
  if (ids.length === 0) faults.error(START_OF_FILE, 'noVariants', { word });
  else if (meant) faults.error(START_OF_FILE, 'unknownVariant', { word, nearest: meant });
  else
    faults.error(START_OF_FILE, 'strangeVariant', { word, variants: ids.slice(0, 8).map(quote).join(', ') });
  return undefined;
}

function draftVariant(outline: Outline, variant: string | undefined, faults: Faults): Draft | undefined {
  const overrides = variant === undefined ? [] : (outline.variants.get(variant) ?? []);
  // In a variant, `name` labels the variant and leaves the game's name alone.
  return draftGame(
    outline,
    overrides.filter((setting) => setting.key !== 'name'),
    faults,
  );
}

function buildRules(outline: Outline, variant: string | undefined, draft: Draft, faults: Faults): Rules {
  const dealable =
    draft.groups.some((group) => group.piles.length > 0) &&
    isRead(draft, 'decks', 'suits', 'ranks', 'cards', 'preset', 'deal', 'max');
  const presets = dealable ? checkDeal(draft, findStock(draft), faults) : undefined;
  const table = linkTable(draft, presets?.faces ?? new Map(), faults);
  checkPlay(draft, table, faults);

  const { settings } = draft;
  const aliases = Object.values(textOf(settings, 'aka')).flatMap((names = '') => names.split(','));
  return {
    name: textOf(settings, 'name'),
    about: textOf(settings, 'about'),
    tip: textOf(settings, 'tip'),
    aka: aliases.map((alias) => alias.trim()).filter(Boolean),
    family: textOf(settings, 'family')[''],
    variants: [...outline.variants].map(([id, own]) => ({ id, name: textOf(own, 'name') })),
    variant,
    ...draft.game,
    buttons: settings.flatMap((setting) => setting.button ?? []),
    ...table,
  };
}
