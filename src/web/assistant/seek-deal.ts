import { dealTexts } from '../../i18n/winnable-deals.ts';
import type { PatienceGame } from '../../patience/game.ts';
import { router } from '../shell/router.svelte.ts';
import { translator } from '../shell/words.ts';
import { DEAL_SEARCH_MS } from './budgets.ts';
import type { DealChoice } from './deal-choice.ts';
import { dealNotice } from './standing-notice.ts';
import { think } from './think.ts';

const t = translator(dealTexts);
/** Most searches end before a notice could be read. */
const PATIENCE_MS = 400;

/** Undefined if the player would rather not wait, goes elsewhere, or none is found in time, which a notice says. */
export async function seekWinnableDeal(
  game: PatienceGame,
  choice: Exclude<DealChoice, 'random'>,
): Promise<number | undefined> {
  const wanted = choice === 'winnable' ? undefined : choice;
  const waiting = new AbortController();
  const stop = (): void => waiting.abort();
  router.route.left.addEventListener('abort', () => {
    stop();
    dealNotice.hide();
  });
  dealNotice.hide();
  const timer = setTimeout(
    () => dealNotice.show(t('seeking'), { label: t('dealAny'), run: stop }),
    PATIENCE_MS,
  );
  const found = await think(game, (tasks, rules) => tasks.findDeal(rules, wanted, DEAL_SEARCH_MS), waiting);
  clearTimeout(timer);
  dealNotice.hide();
  if (found === undefined) return undefined;
  const { answer } = found;
  if (answer === undefined) dealNotice.show(t('noneFound'));
  else if (answer.difficulty && answer.difficulty !== wanted)
    dealNotice.show(t(`instead_${answer.difficulty}`));
  return answer?.deal;
}
