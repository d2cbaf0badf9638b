import type { KeyOf } from '../../i18n/texts.ts';
import { tableTexts } from '../../i18n/vingt-et-un-table.ts';
import { objectionToSplit } from '../../vingt-et-un/moves.ts';
import { translator } from '../shell/words.ts';
import type { Player } from './player.ts';
import type { Scene } from './scene.svelte.ts';

const t = translator(tableTexts);

/** A button below the cards, and its key. */
export interface Action {
  readonly label: string;
  readonly key: string;
  /** The move that it plays, for the coach to weigh. */
  readonly move?: string;
  /** A move that is not enabled says why when it is run. */
  readonly enabled: boolean;
  run(): void;
}

interface Context {
  readonly scene: Scene;
  readonly player: Player;
  /** What the stake button stakes while no chip has been pushed. */
  readonly suggestedStake: number;
  review(): void;
}

/** The last action is the one that carries the game on. */
export function actionsFor({ scene, player, suggestedStake, review }: Context): Action[] {
  const { told, wager } = scene;
  const playing = (move: string, label: string, key: string): Action => ({
    label,
    key,
    move,
    enabled: scene.running.game.play(told, move).ok,
    run: () => player.playAndLook(move),
  });
  const other = (label: KeyOf<typeof tableTexts>, key: string, run: () => void, enabled = true): Action => ({
    label: t(label),
    key,
    enabled,
    run: () => enabled && run(),
  });

  switch (told.phase) {
    case 'stake': {
      const amount = wager.looseAmount || suggestedStake;
      const stake = playing(`stake:${amount}`, t('stake', { amount }), 'E');
      const hasPushed = wager.loose.length > 0;
      if (!hasPushed && scene.unknown.length > 0)
        return [stake, other('lookFirst', 'L', () => player.look())];
      return [other('takeBack', 'Backspace', () => player.takeBackChip(), hasPushed), stake];
    }
    case 'player':
      return [
        ...(objectionToSplit(told) ? [] : [playing('split', t('split'), 'P')]),
        playing('twist', t('twist'), 'T'),
        playing(`buy:${player.price}`, t('buy', { amount: player.price }), 'B'),
        playing('stick', t('stick'), 'S'),
      ];
    case 'bank':
      return [other('hurry', 'N', () => scene.hurryBank())];
    case 'settled':
      return [
        other('review', 'R', review, !scene.resultIsNew),
        other('next', 'N', () => player.play('next'), !scene.resultIsNew),
      ];
  }
}
