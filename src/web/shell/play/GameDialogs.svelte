<script lang="ts">
  import type { Snippet } from 'svelte';
  import type { DialogName } from './dialog-name.ts';
  import type { RunningGame } from './running-game.svelte.ts';

  interface Props {
    running: RunningGame;
    mayRestart: boolean;
    dialog: DialogName | undefined;
    menu?: Snippet;
    onrules?: () => void;
  }

  let { running, dialog = $bindable(), ...forMenu }: Props = $props();

  const DIALOGS = {
    menu: () => import('./GameMenu.svelte'),
    new: () => import('./NewDialog.svelte'),
    number: () => import('./DealDialog.svelte'),
    giveUp: () => import('./GiveUpDialog.svelte'),
    share: () => import('./ShareDialog.svelte'),
    settings: () => import('../pages/SettingsDialog.svelte'),
  };
  const onclose = (): void => (dialog = undefined);
</script>

{#if dialog}
  {#key dialog}
    {#await DIALOGS[dialog]() then { default: Shown }}
      <Shown
        {running}
        record={running.recorder.current}
        {onclose}
        {...forMenu}
        onopen={(next: DialogName) => (dialog = next)}
      />
    {/await}
  {/key}
{/if}
