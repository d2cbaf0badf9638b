<script lang="ts">
  import Check from '@lucide/svelte/icons/check';
  import Copy from '@lucide/svelte/icons/copy';
  import Send from '@lucide/svelte/icons/send';
  import { untrack } from 'svelte';
  import { sharingTexts } from '../../../i18n/sharing.ts';
  import { hasOwnMoves, isClosed, type GameRecord } from '../../../records/record.ts';
  import Button from '../ui/Button.svelte';
  import Dialog from '../ui/Dialog.svelte';
  import Segments from '../ui/Segments.svelte';
  import { localized, say, translator } from '../words.ts';
  import { linkToDeal, linkToGame } from './links.ts';

  const { record, onclose }: { record: GameRecord; onclose: () => void } = $props();
  const t = translator(sharingTexts);
  let content = $state<'deal' | 'game'>(
    untrack(() => (hasOwnMoves(record) && !isClosed(record) ? 'game' : 'deal')),
  );
  let field = $state<HTMLInputElement>();
  let copying = $state<{ url: string; worked: boolean }>();
  const linking = $derived((content === 'deal' ? linkToDeal : linkToGame)(record));

  async function copy(url: string): Promise<void> {
    try {
      await navigator.clipboard.writeText(url);
      copying = { url, worked: true };
    } catch {
      field?.select();
      copying = { url, worked: false };
    }
  }

  function send(url: string): void {
    // It rejects when the player closes the system's sheet.
    navigator.share({ title: localized(record.title), url }).catch(() => undefined);
  }
</script>

<Dialog title={t('title')} {onclose}>
  <div class="share">
    <Segments label={t('what')} values={['deal', 'game']} nameOf={(value) => t(value)} bind:value={content} />
    <p>{t(`${content}Note`)}</p>
    {#await linking then link}
      {#if link.ok}
        {const url = $derived(link.value)}
        {const copied = $derived(copying?.url === url ? copying.worked : undefined)}
        <input
          class="field"
          readonly
          aria-label={t('link')}
          value={url}
          bind:this={field}
          onfocus={() => field?.select()}
        />
        <div class="buttons" aria-live="polite">
          {#if copied === false}<p>{t('copyYourself')}</p>{/if}
          {#if 'share' in navigator}<Button icon={Send} onclick={() => send(url)}>{t('send')}</Button>{/if}
          <Button variant="primary" icon={copied ? Check : Copy} onclick={() => copy(url)}>
            {t(copied ? 'copied' : 'copy')}
          </Button>
        </div>
      {:else}
        <p role="alert">{say(link.error[0])}</p>
      {/if}
    {/await}
  </div>
</Dialog>

<style>
  .share {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    gap: 0.75rem;
    align-content: start;
    min-height: 12rem;
  }

  p {
    margin: 0;
    color: var(--text-soft);
    font-size: 0.875rem;
  }

  .buttons {
    display: flex;
    gap: 0.5rem;
    align-items: center;
    justify-content: flex-end;
  }
</style>
