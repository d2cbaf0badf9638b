<!-- @component Chooses between the solo game, the computer and a second person. -->
<script lang="ts">
  import { untrack } from 'svelte';
  import { LEVELS } from '../../cameronne/levels.ts';
  import { cameronneTableTexts } from '../../i18n/cameronne-table.ts';
  import { dealAnew } from '../shell/play/actions.ts';
  import { playAddress, router } from '../shell/router.svelte.ts';
  import Button from '../shell/ui/Button.svelte';
  import Dialog from '../shell/ui/Dialog.svelte';
  import Segments from '../shell/ui/Segments.svelte';
  import { translator } from '../shell/words.ts';
  import type { Match } from './match.svelte.ts';
  import { gameIdFor, OPPONENTS, preferredLevel, sideName, sidesAgainst, type Opponent } from './modes.ts';

  const { match, onclose }: { match: Match; onclose: () => void } = $props();
  const t = translator(cameronneTableTexts);

  const choice = $state(
    untrack(() => ({
      // Who opens this from a solo game is most likely after a duel.
      opponent: match.opponent === 'nobody' ? 'computer' : (match.opponent as Opponent),
      level: match.level,
      starter: match.running.playthrough.start.turn,
    })),
  );

  function play(): void {
    const game = gameIdFor(choice.opponent, choice.starter);
    const { running } = match;
    const stays = game === running.definition.id;
    if (choice.opponent === 'computer') {
      if (stays) match.chooseLevel(choice.level);
      else preferredLevel.value = choice.level;
    }
    if (!stays) router.go(playAddress(game));
    else if (running.status.outcome !== 'playing') void dealAnew(running);
    onclose();
  }
</script>

<Dialog title={t('whoPlays')} {onclose}>
  <div class="choices">
    <Segments label={t('opponent')} values={OPPONENTS} nameOf={t} bind:value={choice.opponent} />
    <p>{t(`about_${choice.opponent}`)}</p>
    <div class={['computer', { unused: choice.opponent !== 'computer' }]}>
      <span class="caption" aria-hidden="true">{t('strength')}</span>
      <Segments label={t('strength')} values={LEVELS} nameOf={t} bind:value={choice.level} />
      <span class="caption" aria-hidden="true">{t('whoStarts')}</span>
      <Segments
        label={t('whoStarts')}
        values={sidesAgainst('computer')}
        nameOf={(side) => sideName(side, 'computer')}
        bind:value={choice.starter}
      />
    </div>
  </div>
  {#snippet actions()}
    <Button variant="primary" onclick={play}>{t('play')}</Button>
  {/snippet}
</Dialog>

<style>
  p {
    min-height: 3em;
    margin: 0.75rem 0 0;
    color: var(--text-soft);
    font-size: 0.9375rem;
  }

  .caption {
    display: block;
    margin: 0.75rem 0 0.25rem;
  }

  /* It keeps its room, so that the choices above do not jump from under the finger. */
  .unused {
    visibility: hidden;
  }
</style>
