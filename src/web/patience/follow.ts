import { tableTexts } from '../../i18n/table.ts';
import { changesBetween } from '../../patience/view/changes.ts';
import { afterPaint } from '../cards/after-paint.ts';
import { announce } from '../shell/notices.svelte.ts';
import type { Change } from '../shell/play/running-game.svelte.ts';
import { playSound } from '../shell/sound.ts';
import { translator } from '../shell/words.ts';
import { describeChanges } from './describe.ts';
import type { Motion } from './motion.svelte.ts';
import type { Scene } from './scene.svelte.ts';

const t = translator(tableTexts);

/** Makes a listener that shows, sounds and announces each change of the game, whoever made it. */
export function follower(scene: Scene, motion: Motion): (change: Change) => void {
  const { running, game } = scene;
  let { start } = running.playthrough;
  let before = scene.view;
  if (running.lastChange === 'deal') motion.deal();

  return (change) => {
    const { playthrough } = running;
    const isMove = change === 'move' || change === 'automatic';
    if (playthrough.start === start) {
      const changes = changesBetween(before, scene.view);
      motion.follow(changes, before, isMove ? playthrough.lastMove : undefined);
      if (changes.length > 0 && change !== 'deal' && !document.hidden) {
        const prefix =
          change === 'automatic' || change === 'undo' || change === 'redo' ? `${t(change)} ` : '';
        // Words and sound would hold up the picture.
        afterPaint(() => {
          announce(prefix + describeChanges(game.rules, changes));
          playSound(changes.some(({ turned }) => turned) ? 'flip' : 'card');
        });
      }
    } else if (change === 'deal') motion.deal();
    else motion.rest();

    if (change === 'deal') {
      announce(t('dealt'));
      playSound('shuffle');
    }
    [start, before] = [playthrough.start, scene.view];
  };
}
