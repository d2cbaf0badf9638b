<script lang="ts">
  import Calendar from '@lucide/svelte/icons/calendar-days';
  import { assistantTexts } from '../../i18n/assistant.ts';
  import { dealTexts } from '../../i18n/winnable-deals.ts';
  import { dealOfDay } from '../daily/deal-of-day.ts';
  import { today } from '../daily/today.ts';
  import { dealAnew } from '../shell/play/actions.ts';
  import Button from '../shell/ui/Button.svelte';
  import Dialog from '../shell/ui/Dialog.svelte';
  import { translator } from '../shell/words.ts';
  import type { Assistant } from './assistant.svelte.ts';
  import { DEAL_CHOICES, dealChoice } from './deal-choice.ts';

  const { assistant, onclose }: { assistant: Assistant; onclose: () => void } = $props();
  const t = translator(dealTexts);
  const title = $derived(translator(assistantTexts)('deals'));
  const id = $props.id();

  async function deal({ daily }: { daily: boolean }): Promise<void> {
    const { running } = assistant;
    onclose();
    await dealAnew(running, daily ? await dealOfDay(running.definition.id, today()) : undefined);
  }
</script>

<Dialog {title} {onclose}>
  <div role="radiogroup" aria-label={title} aria-describedby={id}>
    {#each DEAL_CHOICES as choice (choice)}
      <label>
        <input type="radio" name={id} value={choice} bind:group={dealChoice.value} />
        <span><b>{t(choice)}</b> <small>{t(`${choice}Note`)}</small></span>
      </label>
    {/each}
  </div>
  <p {id}>{t('note')}</p>
  {#snippet actions()}
    <Button icon={Calendar} onclick={() => deal({ daily: true })}>{t('today')}</Button>
    <Button variant="primary" onclick={() => deal({ daily: false })}>{t('deal')}</Button>
  {/snippet}
</Dialog>

<style>
  label {
    display: flex;
    gap: 0.75rem;
    align-items: center;
    min-height: var(--control);
    margin-inline: -0.5rem;
    padding: 0.375rem 0.625rem;
    border-radius: var(--radius);
    line-height: 1.3;
    cursor: pointer;
  }

  label:has(:checked) {
    background: var(--wash);
  }

  input {
    flex: none;
    width: 1.25rem;
    height: 1.25rem;
    margin: 0;
  }

  b {
    display: block;
    font-weight: 600;
  }

  small,
  p {
    color: var(--text-soft);
    font-size: 0.875rem;
  }

  p {
    margin: 0.625rem 0 0;
  }
</style>
