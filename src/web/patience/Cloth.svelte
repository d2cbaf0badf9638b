<!-- What is printed on the cloth: the outlines of the places that can be seen, and the names of some. -->
<script lang="ts">
  import { groupName } from '../../i18n/piles.ts';
  import type { Grip } from '../../patience/grip.ts';
  import type { Caption } from '../../patience/layout/captions.ts';
  import { settings } from '../shell/settings.svelte.ts';
  import type { Motion } from './motion.svelte.ts';
  import type { Scene } from './scene.svelte.ts';
  import Slot from './Slot.svelte';

  const { scene, motion, held }: { scene: Scene; motion: Motion; held: Grip | undefined } = $props();
  const { groups } = $derived(scene.game.rules);

  const exposed = $derived(
    motion.piles.filter(({ view: { index, cards, present, covered } }) => {
      const isAway = cards.length === 0 || cards[0].id in motion.flights || held?.pile === index;
      return present && !covered && isAway;
    }),
  );

  /** The first form of a group's wording is the heading for all its piles. */
  function textOf({ group, plural }: Caption): string {
    const heading = plural ? groups[group].wording[settings.language === 'en' ? '' : settings.language] : '';
    return heading?.split(',')[0] || groupName(groups[group], settings.language);
  }
</script>

{#each exposed as pile (pile.view.index)}
  <Slot {scene} {pile} />
{/each}
{#each scene.layout.captions as caption, index (index)}
  {const { x, y, width, middle } = $derived(caption)}
  <p
    aria-hidden="true"
    style="left:{x}px;top:{y}px;width:{width}px;--off-centre:{2 * (middle - x) - width}px"
  >
    <span>{textOf(caption)}</span>
  </p>
{/each}

<style>
  p {
    position: absolute;
    margin: 0;
    display: flex;
    color: #f0e2b4;
    font-size: clamp(11px, var(--card-width) * 0.14, 13px);
    line-height: 12px;
    pointer-events: none;
  }

  /* These keep a short text over its piles, and give way to a long one. */
  p::before,
  p::after {
    flex: 1 1 max(0px, var(--off-centre));
    content: '';
  }

  p::after {
    flex-basis: max(0px, -1 * var(--off-centre));
  }

  span {
    flex: none;
    max-width: 100%;
    overflow-x: clip;
    text-overflow: ellipsis;
    white-space: nowrap;
  }
</style>
