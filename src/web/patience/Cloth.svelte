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
  const { piles, groups } = $derived(scene.game.rules);

  /** Places that stay when they are empty, among others that do not. */
  const lasting = $derived.by(() => {
    const vanishes = (pile: number): boolean => piles[pile].empty.some(({ kind }) => kind === 'vanish');
    return groups.flatMap((group) =>
      group.piles.some(vanishes) ? group.piles.filter((pile) => !vanishes(pile)) : [],
    );
  });

  const exposed = $derived(
    motion.piles.filter(({ view: { index, cards, present, covered } }) => {
      const isAway = cards.length === 0 || cards[0].id in motion.flights || held?.pile === index;
      return present && !covered && (isAway || lasting.includes(index));
    }),
  );

  /** The first form of a group's wording is the heading for all its piles. */
  function textOf({ group, plural }: Caption): string {
    const heading = plural ? groups[group].wording[settings.language === 'en' ? '' : settings.language] : '';
    return heading?.split(',')[0] || groupName(groups[group], settings.language);
  }
</script>

{#each exposed as pile (pile.view.index)}
  <Slot {scene} {pile} lasting={lasting.includes(pile.view.index)} />
{/each}
{#each scene.layout.captions as caption, index (index)}
  <p aria-hidden="true" style="left:{caption.x}px;top:{caption.y}px;width:{caption.width}px">
    {textOf(caption)}
  </p>
{/each}

<style>
  p {
    position: absolute;
    margin: 0;
    overflow-x: clip;
    color: #f0e2b4;
    font-size: clamp(11px, var(--card-width) * 0.14, 13px);
    line-height: 12px;
    text-align: center;
    text-overflow: ellipsis;
    white-space: nowrap;
    pointer-events: none;
  }
</style>
