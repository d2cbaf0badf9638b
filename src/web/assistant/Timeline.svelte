<!-- A game as a range of hills: how far it had come after each move, coloured by whether it could still be won. -->
<script lang="ts">
  import { playTexts } from '../../i18n/play.ts';
  import { postMortemTexts } from '../../i18n/post-mortem.ts';
  import type { PatienceState } from '../../patience/state.ts';
  import type { Review } from '../../solver/review.ts';
  import { gameOf, type RunningPatience } from '../patience/scene.svelte.ts';
  import { translator } from '../shell/words.ts';
  import { workLeft } from './work-left.ts';

  interface Props {
    running: RunningPatience;
    states: readonly PatienceState[];
    review: Review;
  }

  const { running, states, review }: Props = $props();
  const t = translator(postMortemTexts);
  const play = translator(playTexts);
  /** In per cent of the height, so that the colour shows from the first move. */
  const LOWEST_HILL = 25;

  const { cursor } = $derived(running.playthrough);
  const percent = (position: number): string => `${(100 * position) / states.length}%`;
  const verdict = $derived(
    cursor <= review.lastWinnable ? 'winnable' : cursor >= review.firstLost ? 'unwinnable' : 'unknown',
  );
  const moves = $derived(running.playthrough.movesAt(states.length - 1));
  const place = $derived(`${play('moveOf', { move: running.ownMoves, moves })}: ${t(verdict)}`);

  const skyline = $derived.by(() => {
    const work = states.map((state) => workLeft(gameOf(running), state));
    const least = Math.min(...work);
    const span = Math.max(...work) - least || 1;
    const points = work.map(
      (left, position) => `${percent(position + 0.5)} ${((100 - LOWEST_HILL) * (left - least)) / span}%`,
    );
    const level = (point: string): string => point.split(' ')[1];
    return `polygon(0 100%, 0 ${level(points[0])}, ${points.join()}, 100% ${level(points[points.length - 1])}, 100% 100%)`;
  });
</script>

<div
  class="timeline"
  style:--winnable={percent(review.lastWinnable + 1)}
  style:--lost={percent(review.firstLost)}
  style:--here={percent(cursor + 0.5)}
>
  <div class="hills" style:clip-path={skyline}></div>
  {#if review.lastWinnable >= 0}<div class="flag"></div>{/if}
  <div class="here"></div>
  <input
    type="range"
    max={states.length - 1}
    value={cursor}
    aria-label={play('moves')}
    aria-valuetext={place}
    oninput={(event) => running.seek(event.currentTarget.valueAsNumber)}
    {@attach (slider) => slider.focus()}
  />
  <span aria-hidden="true">{place}</span>
</div>

<style>
  .timeline {
    position: relative;
    grid-area: timeline;
    height: var(--control);
    margin-bottom: 1.375rem;
    border-bottom: 1px solid var(--text-soft);
  }

  .timeline:has(:focus-visible) .here::after {
    outline: 3px solid var(--focus);
    outline-offset: 1px;
  }

  .hills,
  input {
    position: absolute;
    inset: 0;
  }

  /* Solid, pale and hatched, so that the three stretches differ without their colours too. */
  .hills {
    top: 0.375rem;
    background:
      linear-gradient(color-mix(in srgb, var(--ink-good) 70%, var(--paper)), var(--ink-good)) 0 0 /
        var(--winnable) 100% no-repeat,
      linear-gradient(90deg, var(--paper-sunken) var(--lost), transparent 0),
      repeating-linear-gradient(
        135deg,
        var(--danger) 0 1.5px,
        color-mix(in srgb, var(--danger) 35%, var(--paper)) 1.5px 5px
      );
    transition: background-size var(--move) var(--ease);
  }

  .flag,
  .here {
    position: absolute;
    inset-block: 0;
    width: 0;
  }

  .flag {
    left: var(--winnable);
    border-left: 2px solid var(--accent);
    translate: -1px;
    transition: left var(--move) var(--ease);
  }

  .flag::before {
    content: '';
    position: absolute;
    right: 0;
    width: 16px;
    height: 11px;
    background: var(--accent);
    clip-path: polygon(0 50%, 100% 0, 100% 100%);
  }

  .here {
    left: var(--here);
  }

  .here::after {
    content: '';
    position: absolute;
    bottom: -7px;
    left: -7px;
    width: 14px;
    height: 14px;
    border: 2px solid var(--text);
    border-radius: 50%;
    background: var(--paper-raised);
  }

  input {
    width: 100%;
    height: 100%;
    margin: 0;
    opacity: 0;
    cursor: pointer;
  }

  span {
    position: absolute;
    inset: calc(100% + 0.4375rem) 0 auto;
    color: var(--text-soft);
    font-size: 0.75rem;
    font-variant-numeric: tabular-nums;
    line-height: 1.2;
    text-align: center;
    white-space: nowrap;
  }
</style>
