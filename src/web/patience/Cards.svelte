<!-- Every card of the pack as one flat list, so that a card keeps its element wherever it goes. -->
<script lang="ts">
  import { cardId, type Card } from '../../patience/engine/card.ts';
  import { holds, type Grip } from '../../patience/grip.ts';
  import type { Point } from '../../rules/rules.ts';
  import { liesIn, steadier, type Lie } from './lies.ts';
  import type { Motion } from './motion.svelte.ts';
  import type { Scene } from './scene.svelte.ts';
  import TableCard, { type CardMark } from './TableCard.svelte';

  interface Props {
    scene: Scene;
    motion: Motion;
    held: Grip | undefined;
    /** How far the held cards have been dragged. */
    offset: Point | undefined;
    hinted: Grip | undefined;
    movable: readonly Grip[];
    cheering: boolean;
  }

  const { scene, motion, held, offset, hinted, movable, cheering }: Props = $props();
  const { running, game, layout } = $derived(scene);
  const start = $derived(running.playthrough.start);

  /** In the order of the deal. Ids follow the faces, so their order would give face-down cards away. */
  const ids = $derived(start.piles.flat().map(cardId));

  const origin = $derived(
    game.rules.stock === undefined
      ? { x: (layout.width - layout.card.width) / 2, y: layout.height }
      : layout.places[game.rules.stock],
  );

  const steady = steadier();
  const lies = $derived(steady(liesIn(scene, running.state, scene.piles, isInFlight)));
  const partingLies = $derived(
    motion.parting && liesIn(scene, motion.parting, scene.spread(game.boardOf(motion.parting)), isInFlight),
  );
  const gone = $derived(new Map(running.state.piles[game.compiled.out].map((card) => [cardId(card), card])));

  function isInFlight(card: Card): boolean {
    return cardId(card) in motion.flights;
  }

  function lieOf(id: number): Lie | undefined {
    const card = gone.get(id);
    const last = partingLies?.get(id);
    return card === undefined ? lies.get(id) : last && { ...last, card, crossedOut: false, buried: false };
  }

  function markOf({ pile, index }: Lie): CardMark | undefined {
    if (holds(held, pile, index)) return 'held';
    if (holds(hinted, pile, index)) return 'hinted';
    return movable.some((grip) => grip.pile === pile && grip.index === index) ? 'movable' : undefined;
  }
</script>

{#key start}
  {#each ids as id (id)}
    {const lie = $derived(lieOf(id))}
    {#if lie}
      {const mark = $derived(gone.has(id) ? undefined : markOf(lie))}
      {const flight = $derived(motion.flights[id])}
      <TableCard
        {lie}
        {mark}
        {origin}
        width={layout.card.width}
        {flight}
        offset={mark === 'held' ? offset : undefined}
        leaving={gone.has(id)}
        cheerAt={cheering ? (lie.x / layout.width + lie.y / layout.height) / 2 : undefined}
      />
    {/if}
  {/each}
{/key}
