<!-- @component A playing card. It is only a picture: whoever shows it gives it a name for screen readers. -->
<script lang="ts" module>
  export { drawn };
</script>

<script lang="ts">
  import type { Face } from '../../core/cards.ts';
  import { CARD_HEIGHT } from '../../patience/layout/block.ts';
  import { styleAt, usualIndex, type FaceStyle } from '../../patience/layout/indices.ts';
  import { settings } from '../shell/settings.svelte.ts';
  import { loadCourts } from './courts.svelte.ts';
  import { pictureOf, type Picture } from './picture.ts';

  interface Props {
    /** Without a face the card shows its back. */
    face?: Face;
    /** In pixels. The card is 1.4 times as high. */
    width: number;
    /** Another style or back than those in the settings. */
    faces?: FaceStyle;
    back?: string;
  }

  const { face, width, faces, back }: Props = $props();
  const style = $derived(styleAt(width, faces ?? settings.faceStyle));
  const card = $derived({ width, height: width * CARD_HEIGHT });
  const picture = $derived(pictureOf(face, { ...card, ...usualIndex(style, card), back }));

  $effect(loadCourts);
</script>

{#snippet drawn(picture: Picture)}
  <svg class={picture.classes} style={picture.css} viewBox={picture.viewBox} aria-hidden="true">
    {#if picture.cross}<path class="cross" d={picture.cross} />{/if}
    <path class="index" d={picture.print?.index} stroke-width={picture.print?.indexWeight} />
    <path d={picture.print?.pips} />
  </svg>
{/snippet}

{@render drawn(picture)}

<style>
  svg {
    display: block;
    flex: none;
    width: var(--width);
    border-radius: calc(var(--width) * 0.075);
    background: #fffdf7 no-repeat;
    box-shadow:
      0 0 0 0.5px rgb(0 0 0 / 0.45),
      0 0 2px rgb(0 0 0 / 0.35);
    color: #1b1c26;
    fill: currentColor;
    forced-color-adjust: none;
  }

  .back {
    background-size: 100% 100%;
  }

  .classic.court {
    outline: 1px solid #27469080;
    outline-offset: calc(var(--width) * -0.185);
    background-position: center;
    background-size: 63% 73.5%;
  }

  /* Only the upper half of the figure, as large as the index leaves room for. */
  .compact {
    background-position: 50% var(--strip);
    background-size: 112% auto;
  }

  .compact.bottom {
    background-position: 50% 0;
    background-size: 58% auto;
  }

  .compact.left {
    background-position: var(--strip) 100%;
    background-size: 88% auto;
  }

  .compact.right {
    background-position: right var(--strip) bottom 0;
    background-size: 88% auto;
  }

  .index {
    fill: none;
    stroke: currentColor;
    stroke-linecap: round;
    stroke-linejoin: round;
  }

  .cross {
    stroke: #f2c200;
    stroke-linecap: round;
    stroke-width: calc(var(--width) * 0.008 + 1px);
    vector-effect: non-scaling-stroke;
  }

  svg.card.settled {
    outline: 2px solid #d9a420;
    outline-offset: -2px;
    background-color: #ffe9a3;
  }

  /* Lets the cards that are free stand out. */
  .covered {
    background-blend-mode: multiply;
    background-color: #deded4;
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
