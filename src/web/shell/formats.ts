// Numbers and times in the player's language.
import { dayOf } from '../../core/calendar.ts';
import { localeOf } from '../../i18n/language.ts';
import { settings } from './settings.svelte.ts';

export const NO_FIGURE = '–';

const formats = new Map<string, Intl.NumberFormat>();

export function locale(): string {
  return localeOf(settings.language);
}

/** Formats are kept, since making one costs more than a table of figures. */
function format(value: number, style: 'decimal' | 'percent'): string {
  const key = `${locale()} ${style}`;
  const known = formats.get(key) ?? new Intl.NumberFormat(locale(), { style, maximumFractionDigits: 0 });
  formats.set(key, known);
  return known.format(value);
}

export function formatCount(count: number | undefined): string {
  return count === undefined ? NO_FIGURE : format(count, 'decimal');
}

/** `share` is from 0 to 1. */
export function formatPercent(share: number): string {
  return format(share, 'percent');
}

export function formatShare(part: number, whole: number): string {
  return whole === 0 ? NO_FIGURE : formatPercent(part / whole);
}

/** `4:07`, or `1:04:07` from an hour on. */
export function formatDuration(milliseconds: number): string {
  const seconds = Math.floor(milliseconds / 1000);
  const minutes = Math.floor(seconds / 60);
  const twoDigits = (count: number): string => String(count % 60).padStart(2, '0');
  const lead = minutes < 60 ? minutes : `${Math.floor(minutes / 60)}:${twoDigits(minutes)}`;
  return `${lead}:${twoDigits(seconds)}`;
}

export function formatMoment(moment: number): string {
  return new Date(moment).toLocaleString(locale(), { dateStyle: 'medium', timeStyle: 'short' });
}

/** `2026-12-25`, by the calendar where the player is. */
export function isoDate(moment: Date): string {
  return String(dayOf(moment)).replace(/(\d\d)(\d\d)$/, '-$1-$2');
}
