<!-- Steps through a finished game, below the table. -->
<script lang="ts">
  import ChevronLeft from '@lucide/svelte/icons/chevron-left';
  import ChevronRight from '@lucide/svelte/icons/chevron-right';
  import Play from '@lucide/svelte/icons/play';
  import X from '@lucide/svelte/icons/x';
  import { playTexts } from '../../../i18n/play.ts';
  import { router } from '../router.svelte.ts';
  import IconButton from '../ui/IconButton.svelte';
  import { translator } from '../words.ts';
  import type { RunningGame } from './running-game.svelte.ts';

  interface Props {
    running: RunningGame;
    mayPlayOn: boolean;
  }

  const { running, mayPlayOn }: Props = $props();
  const t = translator(playTexts);
  const { playthrough, ownMoves: move } = $derived(running);
  const moves = $derived(playthrough.movesAt(running.record.cursor));
  const place = $derived(t('moveOf', { move, moves }));

  /** An abandoned game has no end to return to. */
  function close(): void {
    if (running.record.abandoned) router.go('#/statistics');
    else running.endReview();
  }

  function goTo(count: number): void {
    running.seek(playthrough.cursorAfter(count));
  }
</script>

<section class="review paper" aria-label={t('review')}>
  <div class="steps">
    <IconButton
      icon={ChevronLeft}
      label={t('stepBack')}
      disabled={move === 0}
      onclick={() => goTo(move - 1)}
    />
    <label>
      <span>{place}</span>
      <input
        type="range"
        max={moves}
        value={move}
        aria-label={t('moves')}
        aria-valuetext={place}
        oninput={(event) => goTo(event.currentTarget.valueAsNumber)}
        onkeydown={(event) => event.stopPropagation()}
        {@attach (slider) => slider.focus()}
      />
    </label>
    <IconButton
      icon={ChevronRight}
      label={t('stepOn')}
      disabled={move >= moves}
      onclick={() => goTo(move + 1)}
    />
    {#if mayPlayOn}
      <IconButton
        icon={Play}
        label={t('playFromHere')}
        disabled={running.status.outcome !== 'playing'}
        onclick={() => running.endReview({ stay: true })}
      />
    {/if}
    <IconButton icon={X} label={t('closeReview')} onclick={close} />
  </div>
</section>

<style>
  .review {
    justify-self: center;
    width: min(40rem, 100% - 0.75rem);
    margin: 0.25rem 0 0.375rem;
    padding: 0.125rem 0.25rem;
    border-radius: 14px;
    box-shadow: var(--shadow);
    animation: rise var(--move) var(--ease);
  }

  .steps {
    display: flex;
    align-items: center;
  }

  label {
    position: relative;
    flex: 1;
    min-width: 0;
  }

  span {
    position: absolute;
    inset: 1px 0 auto;
    color: var(--text-soft);
    font-size: 0.75rem;
    font-variant-numeric: tabular-nums;
    text-align: center;
    pointer-events: none;
  }

  input {
    display: block;
    width: 100%;
    height: var(--control);
    margin: 0;
    border-radius: 6px;
    outline-offset: -8px;
    translate: 0 7px;
  }
</style>
