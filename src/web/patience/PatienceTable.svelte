<!-- @component Any patience, drawn from its rules alone. It fills its parent. Re-create it for another game. -->
<script lang="ts">
  import Sparkles from '@lucide/svelte/icons/sparkles';
  import { tick, untrack } from 'svelte';
  import { tableTexts } from '../../i18n/table.ts';
  import { gripOf } from '../../patience/grip.ts';
  import { announce } from '../shell/notices.svelte.ts';
  import { reducedMotion, settings } from '../shell/settings.svelte.ts';
  import Button from '../shell/ui/Button.svelte';
  import { translator } from '../shell/words.ts';
  import { AutomaticPlay } from './automatic-play.svelte.ts';
  import Cards from './Cards.svelte';
  import Confetti from './Confetti.svelte';
  import { follower } from './follow.ts';
  import { Hand } from './hand.svelte.ts';
  import { pointAt, type Hint } from './hint.ts';
  import HintArrow from './HintArrow.svelte';
  import { commandFor } from './keys.ts';
  import { Motion } from './motion.svelte.ts';
  import OpenPile from './OpenPile.svelte';
  import PileButton, { type PileMark } from './PileButton.svelte';
  import { Pointer } from './pointer.svelte.ts';
  import Remark from './Remark.svelte';
  import { Scene, type RunningPatience } from './scene.svelte.ts';
  import Slot from './Slot.svelte';
  import TableButtons from './TableButtons.svelte';

  interface Props {
    running: RunningPatience;
    hint?: Hint;
    /** Piles to draw attention to, by their index in the rules. */
    marked?: readonly number[];
    /** Allows only these moves, and makes none by itself. */
    only?: readonly string[];
    /** Holds autoplay back. */
    manual?: boolean;
    /** Told of every pile that is pressed, or chosen by key. */
    onpile?: (pile: number) => void;
    /** What a rule file's hint button does. */
    onhint?: () => void;
  }

  const { running, hint, marked = [], only, manual = false, onpile, onhint }: Props = $props();
  const t = translator(tableTexts);
  const keysId = $props.id();

  const scene = new Scene(untrack(() => running));
  const { game } = scene;
  const motion = new Motion(scene);
  const hand = new Hand(scene, () => only);
  const pointer = new Pointer(scene, hand, ({ pile, index, count }) =>
    motion.drop(scene.board.cards(pile).slice(index, index + count)),
  );
  const automatic = new AutomaticPlay(
    scene,
    () => Boolean(pointer.press ?? hand.held) || hand.opened !== undefined,
  );
  const show = follower(scene, motion);

  let table: HTMLElement;
  let cheering = $state(false);

  const isMeasured = $derived(scene.width > 0 && scene.height > 0);
  const pointing = $derived(pointAt(scene, hint?.move));
  const movable = $derived(
    settings.testMode && !hand.held
      ? hand.moves
          .flatMap((move) => gripOf(scene.board, move) ?? [])
          .filter(({ pile }) => game.rules.piles[pile].test)
      : [],
  );
  const offersFinish = $derived(!only && automatic.canFinish);

  $effect(() =>
    untrack(() => {
      if (!only) automatic.follow(running.lastChange === 'deal' ? 'deal' : 'open');
      const unsubscribe = running.subscribe((change) => {
        pointer.cancel();
        hand.reset();
        show(change);
        if (!only) automatic.follow(change, { manual });
        cheering = (change === 'move' || change === 'automatic') && running.status.outcome === 'won';
      });
      return () => {
        unsubscribe();
        automatic.stop();
      };
    }),
  );

  $effect(() => {
    if (hint?.text) announce(hint.text);
  });

  $effect(() => {
    if (offersFinish) announce(t('canFinish'));
  });

  function markOf(pile: number): PileMark | undefined {
    if (pointer.target === pile) return 'lit';
    const showsPlaces = hand.choosing || (settings.testMode && game.rules.piles[pile].test);
    if (showsPlaces && hand.targets.includes(pile)) return 'possible';
    return pile === pointing.pile || marked.includes(pile) ? 'pointed' : undefined;
  }

  function focus(pile: number | undefined): void {
    if (pile !== undefined) table.querySelectorAll<HTMLElement>('[data-pile]')[pile].focus();
  }

  function onkeydown(event: KeyboardEvent, pile: number): void {
    pointer.yieldToKeys();
    if (event.ctrlKey || event.metaKey || event.altKey) return;
    const command = commandFor(event.key, pile, {
      scene,
      hand,
      focus,
      finish: () => offersFinish && automatic.finish(),
    });
    if (command) event.preventDefault();
    command?.();
  }

  /** An arrow key leads onto the table while no control has the focus. */
  function enter(event: KeyboardEvent): void {
    const isIdle = event.target === document.body || event.target instanceof HTMLHeadingElement;
    if (isIdle && event.key.startsWith('Arrow') && isMeasured) focus(scene.present.at(0));
  }

  async function activate(pile: number): Promise<void> {
    onpile?.(pile);
    hand.activate(pile);
    await tick();
    // The focus must not vanish with the pile.
    if (!scene.present.includes(pile))
      focus(scene.present.findLast((other) => other < pile) ?? scene.present.at(0));
  }
</script>

<svelte:window
  onkeydown={enter}
  onpointermove={(event) => pointer.move(event)}
  onpointerup={(event) => pointer.up(event)}
  onpointercancel={() => pointer.cancel()}
/>

<div
  class="table felt"
  role="group"
  aria-label={t('table')}
  aria-describedby={keysId}
  bind:this={table}
  bind:clientWidth={scene.width}
  bind:clientHeight={scene.height}
  style:--card-width={isMeasured ? `${scene.layout.card.width}px` : undefined}
  onpointerdown={(event) => event.target === table && hand.putBack()}
>
  <p id={keysId} hidden>{t('keys')}</p>
  {#if isMeasured}
    {#each scene.present as index (index)}
      {#if !scene.isCovered(index)}<Slot {scene} {index} held={hand.held?.pile === index} />{/if}
    {/each}
    <Cards
      {scene}
      {motion}
      held={hand.held}
      offset={pointer.offset}
      hinted={pointing.cards}
      {movable}
      {cheering}
    />
    {#each game.rules.piles, index (index)}
      <PileButton
        {scene}
        {index}
        mark={markOf(index)}
        movable={movable.some(({ pile }) => pile === index)}
        held={hand.held?.pile === index}
        onpointerdown={(event) => {
          onpile?.(index);
          pointer.down(event, index);
        }}
        onclick={(event) => pointer.isVirtual(event) && activate(index)}
        oncontextmenu={(event) => {
          event.preventDefault();
          if (!pointer.press) hand.open(index);
        }}
        onkeydown={(event) => onkeydown(event, index)}
      />
    {/each}
    <TableButtons {scene} {hand} {automatic} {onhint} />

    {const { from, to } = $derived(pointing)}
    {#if from && to && !pointer.offset}<HintArrow {from} {to} />{/if}
    {#if hint?.text || offersFinish}
      <Remark {scene} about={[from ?? [], to ?? []].flat()}>
        {#if hint?.text}<p class="hint">{hint.text}</p>{/if}
        {#if offersFinish}
          <Button variant="primary" icon={Sparkles} aria-keyshortcuts="F" onclick={() => automatic.finish()}>
            {t('finish')}
          </Button>
        {/if}
      </Remark>
    {/if}
    {#if cheering && !reducedMotion()}<Confetti />{/if}
  {/if}
</div>

{#if hand.opened !== undefined && !pointer.offset}<OpenPile {scene} {hand} pile={hand.opened} />{/if}

<style>
  .table {
    --holding: #ffc94d;
    --pointing: #7fe4ff;
    --card-height: calc(var(--card-width) * 1.4);
    --card-radius: calc(var(--card-width) * 0.075);
    position: relative;
    width: 100%;
    height: 100%;
    overflow: clip;
    isolation: isolate;
    user-select: none;
    touch-action: none;
  }

  .hint {
    margin: 0;
    padding: 0.5rem 0.875rem;
    border: 1px solid var(--pointing);
    border-radius: 14px;
    background: #171a17;
    box-shadow: var(--shadow);
    font-size: 0.9375rem;
    line-height: 1.3;
  }
</style>
