<!-- Stands in for the table while its first deal is looked for. -->
<script lang="ts">
  import LayoutGrid from '@lucide/svelte/icons/layout-grid';
  import Settings from '@lucide/svelte/icons/settings';
  import type { Localized } from '../../../i18n/language.ts';
  import { playTexts } from '../../../i18n/play.ts';
  import { shellTexts } from '../../../i18n/shell.ts';
  import IconButton from '../ui/IconButton.svelte';
  import Page from '../ui/Page.svelte';
  import { localized, translator } from '../words.ts';

  const { title }: { title: Localized } = $props();
  let showSettings = $state(false);
</script>

<Page title={localized(title)} layout="full">
  {#snippet tools()}
    <IconButton icon={LayoutGrid} label={translator(playTexts)('allGames')} href="#/games" />
    <IconButton
      icon={Settings}
      label={translator(shellTexts)('settings')}
      onclick={() => (showSettings = true)}
    />
  {/snippet}
  <span></span>
</Page>

{#if showSettings}
  {#await import('../pages/SettingsDialog.svelte') then { default: SettingsDialog }}
    <SettingsDialog onclose={() => (showSettings = false)} />
  {/await}
{/if}
