<!-- @component A playing card. It is only a picture: whoever shows it gives it a name for screen readers. -->
<script lang="ts" module>
  import { backs, courts } from 'virtual:card-art';

  /** Each court takes the page's thread a while to read, so the table is painted first. */
  const PRELOAD_DELAY_MS = 500;
  /** Held on to, so that no court is blank when it first turns up. */
  let preloaded: HTMLImageElement[] | undefined;

  function preloadCourts(): void {
    if (preloaded) return;
    preloaded = [];
    const load = (src?: string): HTMLImageElement =>
      Object.assign(new Image(), { src, fetchPriority: 'low' });
    setTimeout(() => (preloaded = Object.values(courts).map(load)), PRELOAD_DELAY_MS);
  }
</script>

<script lang="ts">
  import { printFace, SUIT_NAMES, suitOf, type Face } from '../../core/cards.ts';
  import { settings } from '../shell/settings.svelte.ts';
  import { printOn, styleAt, type Edge, type FaceStyle } from './face.ts';

  interface Props {
    /** Without a face the card shows its back. */
    face?: Face;
    /** In pixels. The card is 1.4 times as high. */
    width: number;
    edge?: Edge;
    /** Another style or back than those in the settings. */
    faces?: FaceStyle;
    back?: string;
  }

  const { face, width, edge = 'top', faces, back }: Props = $props();
  const style = $derived(styleAt(width, faces ?? settings.faceStyle));

  $effect(preloadCourts);
</script>

<span class="card" style:--width="{width}px" aria-hidden="true">
  {#if face === undefined}
    <img class="back" src={backs[back ?? settings.cardBack]} alt="" draggable="false" />
  {:else}
    {const print = $derived(printOn(face, style, edge, settings.language))}
    {const court = $derived(courts[printFace(face)])}
    {#if court}
      <img class={[style, edge]} loading="lazy" src={court} alt="" draggable="false" />
    {/if}
    <svg
      viewBox="-125 -175 250 350"
      class={[SUIT_NAMES[suitOf(face)], { 'four-colours': settings.fourColours }]}
    >
      <path class="index" d={print.index} stroke-width={print.indexWeight} />
      <path d={print.pips} />
    </svg>
  {/if}
</span>

<style>
  .card {
    position: relative;
    display: block;
    width: var(--width);
    height: calc(var(--width) * 1.4);
    overflow: hidden;
    border-radius: calc(var(--width) * 0.075);
    background: #fffdf7;
    box-shadow:
      0 0 0 0.5px rgb(0 0 0 / 0.4),
      0 0 calc(var(--width) * 0.04) rgb(0 0 0 / 0.3);
    user-select: none;
    forced-color-adjust: none;
  }

  img,
  svg {
    position: absolute;
    box-sizing: border-box;
    max-width: none;
    pointer-events: none;
  }

  svg,
  .back {
    inset: 0;
    width: 100%;
    height: 100%;
  }

  .classic {
    inset: 15% 18.5%;
    width: 63%;
    height: 70%;
    border: 1px solid #27469080;
    border-radius: calc(var(--width) * 0.02);
  }

  /* Only the upper half of the figure, as large as the index leaves room for. */
  .compact {
    inset: 34% 0 0;
    width: 100%;
    height: 66%;
    object-fit: cover;
    object-position: top;
  }

  .compact.bottom {
    top: 0;
  }

  .compact:is(.left, .right) {
    width: 62%;
  }

  .compact.left {
    left: 38%;
  }

  svg {
    color: #1b1c26;
    fill: currentColor;
  }

  .index {
    fill: none;
    stroke: currentColor;
    stroke-linecap: round;
    stroke-linejoin: round;
  }

  .hearts,
  .diamonds {
    color: #c9202c;
  }

  .four-colours.clubs {
    color: #0d7436;
  }

  .four-colours.diamonds {
    color: #155fcb;
  }
</style>
