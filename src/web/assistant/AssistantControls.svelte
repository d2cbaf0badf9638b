<!-- Hint and Solver; while the solver shows its win, the buttons for that instead. -->
<script lang="ts">
  import Brain from '@lucide/svelte/icons/brain';
  import Lightbulb from '@lucide/svelte/icons/lightbulb';
  import Pause from '@lucide/svelte/icons/pause';
  import Play from '@lucide/svelte/icons/play';
  import StepForward from '@lucide/svelte/icons/step-forward';
  import X from '@lucide/svelte/icons/x';
  import { assistantTexts } from '../../i18n/assistant.ts';
  import IconButton from '../shell/ui/IconButton.svelte';
  import { translator } from '../shell/words.ts';
  import type { Assistant } from './assistant.svelte.ts';

  const { assistant }: { assistant: Assistant } = $props();
  const t = translator(assistantTexts);
  const { guide, hints } = $derived(assistant);

  function onkeydown({ key, ctrlKey, metaKey, altKey }: KeyboardEvent): void {
    if (key.toLowerCase() !== 'h' || ctrlKey || metaKey || altKey) return;
    if (guide.active) guide.step();
    else assistant.toggleHint();
  }
</script>

<svelte:window {onkeydown} />

<!-- Each button changes its job in place, so that the keyboard's focus goes from Solver to the next move. -->
<IconButton
  icon={guide.active ? X : Lightbulb}
  label={t(guide.active ? 'stop' : 'hint')}
  aria-keyshortcuts={guide.active ? undefined : 'H'}
  aria-pressed={guide.active ? undefined : hints.shown !== undefined}
  disabled={!assistant.canHelp}
  onclick={() => (guide.active ? guide.stop() : assistant.toggleHint())}
/>
<IconButton
  icon={guide.active ? StepForward : Brain}
  label={t(guide.active ? 'step' : 'peek')}
  aria-keyshortcuts={guide.active ? 'H' : undefined}
  aria-haspopup={guide.active ? undefined : 'dialog'}
  disabled={guide.active ? !guide.canStep : !assistant.canHelp}
  onclick={() => (guide.active ? guide.step() : (assistant.dialog = 'solver'))}
/>
{#if guide.active}
  <IconButton
    icon={guide.playing ? Pause : Play}
    label={t(guide.playing ? 'pause' : 'playOut')}
    disabled={!guide.canStep}
    onclick={() => guide.setPlaying(!guide.playing)}
  />
{/if}
