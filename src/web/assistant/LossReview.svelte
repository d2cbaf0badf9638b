<!-- Stands in for the review bar while the solver shows where a game was lost. -->
<script lang="ts">
  import ChevronLeft from '@lucide/svelte/icons/chevron-left';
  import ChevronRight from '@lucide/svelte/icons/chevron-right';
  import History from '@lucide/svelte/icons/rotate-ccw';
  import X from '@lucide/svelte/icons/x';
  import { playTexts } from '../../i18n/play.ts';
  import { postMortemTexts } from '../../i18n/post-mortem.ts';
  import { findingOf } from '../../solver/review.ts';
  import type { RunningPatience } from '../patience/scene.svelte.ts';
  import Button from '../shell/ui/Button.svelte';
  import IconButton from '../shell/ui/IconButton.svelte';
  import { translator } from '../shell/words.ts';
  import type { PostMortem } from './post-mortem.svelte.ts';
  import Timeline from './Timeline.svelte';

  const { running, postMortem }: { running: RunningPatience; postMortem: PostMortem } = $props();
  const t = translator(postMortemTexts);
  const play = translator(playTexts);
  const { states, review, searching } = $derived(postMortem);
  const { playthrough } = $derived(running);
  const { cursor } = $derived(playthrough);
  const finding = $derived(searching ? 'searching' : findingOf(review, states.length));
  const moves = $derived({
    from: playthrough.movesAt(review.lastWinnable + 1),
    to: playthrough.movesAt(review.firstLost),
  });
</script>

<section class="paper" aria-label={play('review')}>
  <p role="status"><b>{t(finding, moves)}</b> <small>{t(`${finding}Note`)}</small></p>
  <IconButton class="close" icon={X} label={play('closeReview')} onclick={() => running.endReview()} />
  <Timeline {running} {states} {review} />
  <div class="steps">
    <IconButton
      icon={ChevronLeft}
      label={play('stepBack')}
      disabled={cursor === 0}
      onclick={() => running.seek(cursor - 1)}
    />
    <IconButton
      icon={ChevronRight}
      label={play('stepOn')}
      disabled={cursor >= states.length - 1}
      onclick={() => running.seek(cursor + 1)}
    />
    <Button
      variant="primary"
      icon={History}
      disabled={review.lastWinnable < 0}
      onclick={() => postMortem.goBack()}
    >
      {t('goBack')}
    </Button>
  </div>
</section>

<style>
  /* Its height does not depend on its words, since the cards would be resized with it. */
  section {
    display: grid;
    grid-template: 'words close' 3.75rem 'timeline timeline' auto 'steps steps' auto / minmax(0, 1fr) auto;
    gap: 0.125rem 0.5rem;
    align-items: center;
    justify-self: center;
    width: min(60rem, 100% - 0.75rem);
    margin: 0.25rem 0 0.375rem;
    padding: 0.25rem 0.875rem 0.5rem;
    border-top: 3px solid var(--brass-deep);
    border-radius: 14px;
    box-shadow: var(--shadow);
    animation: rise var(--move) var(--ease);
  }

  p {
    grid-area: words;
    margin: 0;
  }

  b {
    display: block;
    font: 600 1.0625rem/1.25 var(--font-title);
    font-variant-numeric: lining-nums;
  }

  small {
    display: block;
    color: var(--text-soft);
    font-size: 0.8125rem;
    line-height: 1.25;
  }

  section > :global(.close) {
    grid-area: close;
    margin-right: -0.625rem;
  }

  .steps {
    display: flex;
    grid-area: steps;
    margin-left: -0.625rem;
  }

  .steps > :global(:last-child) {
    margin-left: auto;
  }

  @media (width >= 720px) {
    section {
      grid-template: 'words timeline steps close' 4.75rem / minmax(0, 15rem) minmax(8rem, 1fr) auto auto;
      column-gap: 0.75rem;
      padding-block: 0.125rem;
    }

    section > :global(.close) {
      margin-left: -0.5rem;
    }
  }
</style>
