<script lang="ts" module>
  export type CardMark = 'held' | 'hinted' | 'movable';
</script>

<script lang="ts">
  import { cardFace, isFaceDown } from '../../patience/engine/card.ts';
  import type { Point } from '../../rules/rules.ts';
  import Card from '../cards/Card.svelte';
  import { LAYERS, restingLayer } from './layers.ts';
  import type { Lie } from './lies.ts';
  import type { Flight } from './motion.svelte.ts';

  interface Props {
    lie: Lie;
    width: number;
    /** Where the opening deal comes from. */
    origin: Point;
    flight: Flight | undefined;
    offset: Point | undefined;
    mark: CardMark | undefined;
    leaving: boolean;
    /** When its turn comes in the wave that greets a win, from 0 to 1. */
    cheerAt: number | undefined;
  }

  const { lie, width, origin, flight, offset, mark, leaving, cheerAt }: Props = $props();
  const face = $derived(isFaceDown(lie.card) ? undefined : cardFace(lie.card));
  const cheering = $derived(cheerAt !== undefined);
  const edge = $derived(lie.edge);
  const drawn = $derived(!lie.buried || flight !== undefined || mark === 'held');
  const layer = $derived.by(() => {
    if (offset) return LAYERS.dragged + lie.index;
    return flight?.kind === 'move' ? LAYERS.flying + flight.order : restingLayer(lie.pile, lie.index);
  });

  function translation({ x, y }: Point): string {
    return `translate(${x}px, ${y}px)`;
  }
</script>

<div
  class={['place', flight?.kind, mark, { drawn, leaving, cheering, dragged: offset, turns: flight?.turns }]}
  style:transform={translation(offset ? { x: lie.x + offset.x, y: lie.y + offset.y } : lie)}
  style:z-index={layer}
  style:--delay={flight && `${flight.delayMs}ms`}
  style:--origin={flight?.kind === 'deal' ? translation(origin) : undefined}
  style:--cheer-at={cheerAt}
>
  {#if drawn}
    <div class={['body', { dimmed: lie.crossedOut || lie.covered }]}>
      <Card {face} {width} {edge} />
      {#if lie.crossedOut}
        <svg class="cross" viewBox="0 0 100 140" aria-hidden="true">
          <path d="M14 52 86 128M86 52 14 128" />
          <path d="M14 52 86 128M86 52 14 128" />
        </svg>
      {/if}
    </div>
  {/if}
</div>

<style>
  .place {
    position: absolute;
    top: 0;
    left: 0;
    transition: transform var(--quick) ease-out;
    pointer-events: none;
  }

  .drawn {
    will-change: transform;
  }

  .move {
    transition: transform var(--move) var(--ease) var(--delay);
  }

  .dragged {
    transition: none;
  }

  .body {
    position: relative;
    border-radius: var(--card-radius);
    transition:
      scale var(--quick),
      box-shadow var(--quick);
  }

  .hinted .body {
    box-shadow:
      0 0 0 3px var(--pointing),
      0 0 12px 3px var(--pointing);
  }

  .held .body {
    box-shadow:
      0 0 0 1px var(--on-brass),
      0 0 0 4px var(--holding),
      0 4px 14px 4px rgb(0 0 0 / 0.5);
    scale: 1.04;
  }

  .dragged .body {
    box-shadow: 0 10px 22px rgb(0 0 0 / 0.4);
    scale: 1.05;
  }

  .movable .body {
    box-shadow:
      0 0 0 1px #06303a,
      0 0 0 3.5px #a8f06e;
  }

  /* Lets the cards that are free, or in their place, stand out. */
  .dimmed::before {
    position: absolute;
    inset: 0;
    z-index: 1;
    border-radius: inherit;
    background: rgb(52 58 40 / 0.18);
    content: '';
  }

  /* It keeps clear of the index. */
  .cross {
    position: absolute;
    inset: 0;
    z-index: 1;
    fill: none;
    stroke: rgb(80 56 0 / 0.55);
    stroke-linecap: round;
    stroke-width: calc(var(--card-width) * 0.016 + 1.9px);
  }

  .cross path {
    vector-effect: non-scaling-stroke;
  }

  .cross path + path {
    stroke: #ffd930;
    stroke-width: calc(var(--card-width) * 0.016 + 1px);
  }

  .leaving .body {
    visibility: hidden;
  }

  :global([data-motion='full']) {
    .deal {
      animation: deal 320ms var(--ease) var(--delay) backwards;
    }

    .turns .body {
      animation: turn 170ms ease-out var(--delay) backwards;
    }

    .leaving .body {
      animation: leave 750ms ease-in var(--delay, 0ms) backwards;
    }

    .cheering .body,
    .cheering .body::after {
      animation: 700ms ease-in-out calc(200ms + var(--cheer-at) * 1100ms) cheer;
    }

    .cheering .body::after {
      position: absolute;
      inset: 0;
      border-radius: inherit;
      box-shadow: 0 0 18px 3px rgb(255 221 130 / 0.6);
      opacity: 0;
      animation-name: glow;
      content: '';
    }
  }

  @keyframes deal {
    from {
      opacity: 0;
      transform: var(--origin);
    }

    10% {
      opacity: 1;
    }
  }

  @keyframes turn {
    from {
      transform: scaleX(0);
    }
  }

  @keyframes leave {
    from,
    55% {
      visibility: visible;
      opacity: 1;
      transform: none;
    }

    to {
      visibility: visible;
      opacity: 0;
      transform: translateY(-18%) scale(1.12);
    }
  }

  @keyframes glow {
    40% {
      opacity: 1;
    }
  }

  @keyframes cheer {
    40% {
      transform: translateY(-9%) scale(1.12) rotate(-3deg);
    }
  }
</style>
