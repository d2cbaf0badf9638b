import { dateOf, dayOfDeal } from '../../core/calendar.ts';
import { playTexts } from '../../i18n/play.ts';
import { resultTexts } from '../../i18n/results.ts';
import { streaksOf } from '../../records/daily.ts';
import type { GameRecord } from '../../records/record.ts';
import { summarise } from '../../records/summary.ts';
import { formatDuration, locale } from '../shell/formats.ts';
import { localized, translator } from '../shell/words.ts';
import { listSummaries } from '../storage/records.ts';

const t = translator(resultTexts);

/** The day whose deal a record has ended, as the player's own result. */
export function dayOfResult({ deal = 0, result, uncounted }: GameRecord): number | undefined {
  return result && !uncounted ? dayOfDeal(deal) : undefined;
}

/** A day's result in one line, with no card and no move in it. */
export async function resultLine(record: GameRecord, day: number): Promise<string> {
  const { standing, score = 0, moves: count, playedMs, helped } = summarise(record);
  const { present } = streaksOf(await listSummaries(), day);
  const isWon = standing === 'won';
  const moves = translator(playTexts)('moveCount', { count });
  const parts = [
    isWon ? t('lineWon', { time: formatDuration(playedMs), moves }) : t('lineNotWon'),
    score > 1 && t('linePoints', { count: score }),
    isWon && !helped && t('lineUnhelped'),
    isWon && present > 1 && t('lineStreak', { count: present }),
  ];
  const date = dateOf(day).toLocaleDateString(locale(), { dateStyle: 'long' });
  return t('line', { game: localized(record.title), date, result: parts.filter(Boolean).join(' · ') });
}
