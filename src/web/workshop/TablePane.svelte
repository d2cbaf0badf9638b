<!-- The game as it stands, to be tried out. Nothing that is played here is stored or counted. -->
<script lang="ts">
  import PencilLine from '@lucide/svelte/icons/pencil-line';
  import RotateCcw from '@lucide/svelte/icons/rotate-ccw';
  import Shuffle from '@lucide/svelte/icons/shuffle';
  import Undo2 from '@lucide/svelte/icons/undo-2';
  import { groupName } from '../../i18n/piles.ts';
  import { workshopTexts } from '../../i18n/workshop.ts';
  import type { Group, Rules } from '../../rules/rules.ts';
  import CollectButton from '../patience/CollectButton.svelte';
  import PatienceTable from '../patience/PatienceTable.svelte';
  import type { RunningPatience } from '../patience/scene.svelte.ts';
  import { settings } from '../shell/settings.svelte.ts';
  import IconButton from '../shell/ui/IconButton.svelte';
  import { localized, translator } from '../shell/words.ts';

  interface Props {
    running: RunningPatience;
    rules: Rules;
    /** The group to draw attention to. */
    marked: string | undefined;
    stale: boolean;
    onvariant: (variant: string | undefined) => void;
    ondeal: (deal: number) => void;
    ongroup: (group: string) => void;
    /** Given where the editor is out of sight. */
    onedit?: (group: string) => void;
  }

  const { running, rules, marked, stale, onvariant, ondeal, ongroup, onedit }: Props = $props();
  const t = translator(workshopTexts);
  const { outcome } = $derived(running.status);
  const deal = $derived(running.deal ?? 1);
  let touched = $state.raw<Group>();

  function onpile(pile: number): void {
    touched = rules.groups[rules.piles[pile].group];
    ongroup(touched.name);
  }
</script>

<div class="pane">
  <div class="cloth">
    {#key running}
      <PatienceTable {running} {onpile} marked={rules.groups.find(({ name }) => name === marked)?.piles} />
    {/key}
  </div>
  <div class="bar">
    <IconButton
      icon={Undo2}
      label={t('undo')}
      disabled={!running.playthrough.canUndo}
      onclick={() => running.undo()}
    />
    {#key running}<CollectButton {running} />{/key}
    {#if onedit && touched}
      {const group = $derived(touched)}
      <IconButton
        icon={PencilLine}
        label={t('showLines', { group: groupName(group, settings.language) })}
        onclick={() => onedit(group.name)}
      />
    {/if}
    <p class={{ stale }} role="status">
      {stale ? t('stale') : outcome === 'won' || outcome === 'lost' ? t(outcome) : t('deal', { deal })}
    </p>
    {#if rules.variants.length > 0}
      <select
        class="field"
        aria-label={t('variant')}
        value={rules.variant ?? ''}
        onchange={(event) => onvariant(event.currentTarget.value || undefined)}
      >
        <option value="">{t('basicGame')}</option>
        {#each rules.variants as { id, name } (id)}<option value={id}>{localized(name) || id}</option>{/each}
      </select>
    {/if}
    <IconButton icon={RotateCcw} label={t('restart')} onclick={() => running.restart()} />
    <IconButton icon={Shuffle} label={t('newDeal')} onclick={() => ondeal(deal + 1)} />
  </div>
</div>

<style>
  .pane {
    display: grid;
    grid-template: minmax(0, 1fr) auto / minmax(0, 1fr);
    height: 100%;
  }

  .cloth {
    position: relative;
    overflow: hidden;
  }

  .bar {
    display: flex;
    gap: 0.125rem;
    align-items: center;
    padding: 2px 0.375rem;
    background: rgb(0 0 0 / 0.22);
  }

  p {
    flex: 1;
    min-width: 0;
    margin: 0 0.25rem;
    color: var(--text-soft);
    font-size: 0.875rem;
    line-height: 1.15;
    text-align: center;
  }

  .stale {
    color: var(--danger);
  }

  select {
    width: auto;
    max-width: min(12rem, 30%);
    font-size: 0.875rem;
    text-overflow: ellipsis;
  }

  option {
    background: var(--paper);
    color: var(--ink);
  }
</style>
