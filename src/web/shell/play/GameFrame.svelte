<!-- The bars around every game: along the top on a desktop, above and below on a phone, a rail on each side in landscape. -->
<script lang="ts">
  import Menu from '@lucide/svelte/icons/menu';
  import Plus from '@lucide/svelte/icons/square-plus';
  import Redo from '@lucide/svelte/icons/redo-2';
  import Undo from '@lucide/svelte/icons/undo-2';
  import type { Snippet } from 'svelte';
  import { playTexts } from '../../../i18n/play.ts';
  import { isPuzzle } from '../../../records/record.ts';
  import { afterPaint } from '../../cards/after-paint.ts';
  import { formatDuration } from '../formats.ts';
  import { settings } from '../settings.svelte.ts';
  import IconButton from '../ui/IconButton.svelte';
  import { localized, translator } from '../words.ts';
  import type { DialogName } from './dialog-name.ts';
  import GameDialogs from './GameDialogs.svelte';
  import type { RunningGame } from './running-game.svelte.ts';

  interface Props {
    running: RunningGame;
    /** The table. It fills a positioned box that clips, and that is a size container. */
    children: Snippet;
    /** The game's own IconButtons, four at most. */
    controls?: Snippet;
    /** The game's own MenuItems. A click on one closes the menu. */
    menu?: Snippet;
    /** More for the panel at the end. */
    ending?: Snippet;
    /** Takes the place of the bar that steps through a finished game. */
    review?: Snippet;
    /** Shows the game's rules; adds that item to the menu. */
    onrules?: () => void;
    /** `none` takes away undo, redo and restart; `locked` disables undo and redo. */
    undo?: 'free' | 'locked' | 'none';
    /** Another word for "Score", or false where the table shows it. */
    scoreLabel?: string | false;
    /** Another headline for the end than "You won" or "Game over". */
    headline?: string;
    /** How long the end is left to the table before its panel comes. */
    endingDelayMs?: number;
    /** Holds back the end and its sound while the table has yet to show what decided the game. */
    suspense?: boolean;
  }

  /** In letters. A longer title takes two lines, as its end is what names the variant. */
  const LONGEST_PHONE_LINE = 18;

  const { running, children, controls, menu, ending, review, onrules, ...look }: Props = $props();
  const t = translator(playTexts);
  const title = $derived(localized(running.record.title));
  const undo = $derived(look.undo ?? 'free');
  const status = $derived(running.status);
  const mayUndo = $derived(undo === 'free');
  let dialog = $state<DialogName>();
  let closing = $state.raw<typeof import('./closing.ts')>();

  $effect(() => {
    if (closing) return undefined;
    // The app itself tells of a script that fails to load.
    const load = (): void =>
      void import('./closing.ts').then(
        (parts) => (closing = parts),
        () => undefined,
      );
    return status.outcome === 'playing' && !running.reviewing ? afterPaint(load) : load();
  });

  function onkeydown(event: KeyboardEvent): void {
    const key = event.key.toLowerCase();
    if (!mayUndo || !(event.ctrlKey || event.metaKey) || (key !== 'z' && key !== 'y')) return;
    event.preventDefault();
    if (key === 'y' || event.shiftKey) running.redo();
    else running.undo();
  }
</script>

<svelte:window {onkeydown} />

{#snippet reading(name: string, label: string, value: string | number)}
  <div>
    <dt class="caption">{label}</dt>
    <dd data-reading={name}>{value}</dd>
  </div>
{/snippet}

<div class={['frame', { 'left-hand': settings.leftHand }]} data-record={running.recordId}>
  <header>
    <!-- Before the heading, so that Tab goes from there straight to the table. -->
    <IconButton
      class="new"
      icon={Plus}
      label={t('new')}
      aria-haspopup="dialog"
      onclick={() => (dialog = 'new')}
    />
    <IconButton icon={Menu} label={t('menu')} aria-haspopup="dialog" onclick={() => (dialog = 'menu')} />
    <div class="name">
      <h1
        class={{ long: title.length > LONGEST_PHONE_LINE }}
        tabindex="-1"
        {@attach (heading) => heading.focus()}
      >
        {title}
      </h1>
      <p>
        {running.deal === undefined
          ? t(isPuzzle(running.record) ? 'puzzle' : 'ownPosition')
          : t('deal', { deal: running.deal })}
        {#if running.isPractice && status.outcome === 'playing' && !running.reviewing}· {t('practice')}{/if}
      </p>
    </div>
    {#if settings.readings !== 'none'}
      <dl>
        {#if look.scoreLabel !== false}{@render reading(
            'score',
            look.scoreLabel ?? t('score'),
            status.score,
          )}{/if}
        {#if settings.readings === 'moves'}{@render reading('moves', t('moves'), running.ownMoves)}{/if}
        {@render reading('time', t('time'), formatDuration(running.recorder.clock.shownMs))}
      </dl>
    {/if}
  </header>

  <main>
    <div class="table">{@render children()}</div>
    {#if running.reviewing && review}
      {@render review()}
    {:else if closing && running.reviewing}
      <closing.ReviewBar {running} mayPlayOn={undo !== 'none'} />
    {:else if closing && status.outcome !== 'playing' && !look.suspense}
      <closing.Ending
        {running}
        headline={look.headline}
        scoreLabel={look.scoreLabel || ((look.scoreLabel !== false || status.score !== 0) && t('score'))}
        delayMs={look.endingDelayMs ?? (status.outcome === 'won' ? 2000 : 600)}
        onshare={() => (dialog = 'share')}
        children={ending}
      />
    {/if}
  </main>

  {#if controls || undo !== 'none'}
    <section class="controls" aria-label={t('controls')}>
      {@render controls?.()}
      {#if undo !== 'none'}
        <div class="history">
          <IconButton
            icon={Undo}
            label={t('undo')}
            aria-keyshortcuts="Control+Z"
            disabled={!mayUndo || !running.playthrough.canUndo}
            onclick={() => running.undo()}
          />
          <IconButton
            icon={Redo}
            label={t('redo')}
            aria-keyshortcuts="Control+Y"
            disabled={!mayUndo || !running.playthrough.canRedo}
            onclick={() => running.redo()}
          />
        </div>
      {/if}
    </section>
  {/if}
</div>

<GameDialogs {running} bind:dialog mayRestart={undo !== 'none'} {menu} {onrules} />

<style>
  .frame {
    display: grid;
    grid-template: 'header' auto 'table' minmax(0, 1fr) 'controls' auto / minmax(0, 1fr);
    height: 100%;
    user-select: none;
  }

  header,
  .controls {
    display: flex;
    align-items: center;
    background: var(--rail);
  }

  header {
    grid-area: header;
    gap: 0.25rem;
    padding: max(2px, env(safe-area-inset-top)) 0.125rem 1px;
    box-shadow: 0 1px color-mix(in srgb, var(--brass) 25%, transparent);
  }

  .name {
    flex: 1;
    min-width: 0;
  }

  h1 {
    overflow-x: clip;
    font-size: 1.0625rem;
    text-overflow: ellipsis;
    white-space: nowrap;
  }

  p {
    margin: 0;
    overflow-x: clip;
    text-overflow: ellipsis;
    color: var(--text-soft);
    font-size: 0.75rem;
    line-height: 1.2;
    white-space: nowrap;
  }

  dl {
    display: flex;
    gap: 0.25rem 0.875rem;
    margin: 0;
    text-align: end;
  }

  header > :global(.new) {
    --label-display: block;
    --label-direction: column;
    --label-size: 0.6875rem;
    order: 1;
  }

  dd {
    min-width: 2.25rem;
    margin: 0;
    color: var(--accent);
    font-weight: 600;
    font-variant-numeric: tabular-nums;
    line-height: 1.15;
  }

  main {
    position: relative;
    display: grid;
    grid-area: table;
    grid-template: minmax(0, 1fr) auto / minmax(0, 1fr);
    overflow: clip;
  }

  .table {
    position: relative;
    overflow: clip;
    container-type: size;
    isolation: isolate;
  }

  .controls {
    --label-display: block;
    --label-direction: column;
    --label-size: 0.6875rem;
    --label-padding: clamp(1px, 10vw - 2rem, 0.5rem);
    grid-area: controls;
    padding: 2px 0.375rem max(2px, env(safe-area-inset-bottom));
    box-shadow: 0 -1px color-mix(in srgb, var(--brass) 25%, transparent);
  }

  .history {
    display: flex;
    margin-inline-start: auto;
  }

  .history > :global(*) {
    min-width: clamp(var(--control), 14vw, 3.5rem);
  }

  .left-hand .controls {
    flex-direction: row-reverse;
  }

  .left-hand .history {
    margin-inline: 0 auto;
  }

  @media (width >= 900px) and (height > 520px) {
    .frame {
      grid-template: 'header controls' auto 'table table' minmax(0, 1fr) / minmax(0, 1fr) auto;
    }

    header {
      padding-inline: 0.5rem;
    }

    /* Beside the menu, since Undo is at the other end of this bar. */
    .name,
    dl {
      order: 2;
    }

    header > :global(.new) {
      --label-direction: row;
      --label-size: 0.875rem;
      --label-padding: 0.75rem;
      margin-right: 0.5rem;
    }

    dl {
      margin-right: 1rem;
    }

    .frame .controls {
      --label-direction: row;
      --label-size: 0.875rem;
      --label-padding: 0.75rem;
      flex-direction: row;
      padding: 2px 0.5rem;
      box-shadow: 0 1px color-mix(in srgb, var(--brass) 25%, transparent);
    }
  }

  @media (width < 520px) {
    h1.long {
      display: -webkit-box;
      -webkit-box-orient: vertical;
      -webkit-line-clamp: 2;
      line-clamp: 2;
      overflow: hidden;
      font-size: 0.8125rem;
      line-height: 1.12;
      white-space: normal;
    }
  }

  @media (width < 420px) {
    header {
      gap: 0;
    }

    h1 {
      font-size: clamp(0.875rem, 4vw, 1rem);
    }

    dl {
      gap: 0.5rem;
      margin: 0 0.125rem;
    }

    dt {
      font-weight: 400;
      letter-spacing: 0;
      text-transform: none;
    }
  }

  @media (orientation: landscape) and (height <= 520px) {
    .frame {
      grid-template: 'header table controls' minmax(0, 1fr) / auto minmax(0, 1fr) auto;
    }

    .left-hand {
      grid-template-areas: 'controls table header';
    }

    .frame :is(header, .controls) {
      --label-display: block;
      --label-direction: column;
      --label-size: 0.6875rem;
      --label-padding: 0;
      box-sizing: content-box;
      flex-direction: column;
      gap: 0;
      align-items: stretch;
      padding: 0;
      box-shadow: none;
    }

    header {
      width: 3.5rem;
    }

    .controls {
      width: 4rem;
      overflow: hidden auto;
      scrollbar-width: none;
    }

    .frame:not(.left-hand) header,
    .left-hand .controls {
      padding-left: env(safe-area-inset-left);
    }

    .frame:not(.left-hand) .controls,
    .left-hand header {
      padding-right: env(safe-area-inset-right);
    }

    .name {
      position: absolute;
      width: 1px;
      height: 1px;
      overflow: hidden;
      clip-path: inset(50%);
    }

    dl {
      flex-direction: column;
      order: 2;
      margin: auto 0 0.5rem;
      font-size: 0.875rem;
      text-align: center;
    }

    dt {
      letter-spacing: 0;
    }

    .frame .history {
      flex-direction: column-reverse;
      margin: auto 0 0;
    }
  }
</style>
