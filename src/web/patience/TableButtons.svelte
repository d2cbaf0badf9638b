<!-- The buttons that a rule file puts on the table with `TButton`. -->
<script lang="ts">
  import type { ButtonAction } from '../../rules/rules.ts';
  import { dealAnew, restart } from '../shell/play/actions.ts';
  import type { AutomaticPlay } from './automatic-play.svelte.ts';
  import type { Hand } from './hand.svelte.ts';
  import { LAYERS } from './layers.ts';
  import type { Scene } from './scene.svelte.ts';

  interface Props {
    scene: Scene;
    hand: Hand;
    automatic: AutomaticPlay;
    onhint: (() => void) | undefined;
  }

  const { scene, hand, automatic, onhint }: Props = $props();

  const ACTIONS: Record<ButtonAction, () => void> = {
    new: () => void dealAnew(scene.running),
    restart: () => restart(scene.running),
    undo: () => scene.running.undo(),
    redo: () => scene.running.redo(),
    hint: () => onhint?.(),
    deal: () => hand.deal(),
    collect: () => hand.play(scene.view.gathering),
    auto: () => automatic.catchUp(),
  };
</script>

{#each scene.game.rules.buttons as { text, action }, index (index)}
  {const { x, y, width, height } = $derived(scene.layout.buttons[index])}
  <button
    type="button"
    disabled={scene.running.reviewing || (action === 'hint' && !onhint)}
    style:translate="{x}px {y}px"
    style:width="{width}px"
    style:height="{height}px"
    style:z-index={LAYERS.piles}
    onclick={ACTIONS[action]}
  >
    {text}
  </button>
{/each}

<style>
  button {
    position: absolute;
    min-width: var(--control);
    min-height: var(--control);
    padding: 0.125rem 0.25rem;
    overflow: hidden;
    border: 1px solid var(--brass);
    border-radius: var(--radius);
    background: var(--rail);
    font-size: clamp(0.6875rem, var(--card-width) * 0.17, 1rem);
    line-height: 1.15;
    overflow-wrap: anywhere;
    cursor: pointer;
  }

  button:disabled {
    opacity: 0.5;
  }
</style>
