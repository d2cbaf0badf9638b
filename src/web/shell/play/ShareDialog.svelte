<script lang="ts">
  import Check from '@lucide/svelte/icons/check';
  import Copy from '@lucide/svelte/icons/copy';
  import Send from '@lucide/svelte/icons/send';
  import { untrack } from 'svelte';
  import { sharingTexts } from '../../../i18n/sharing.ts';
  import { hasOwnMoves, isClosed, type GameRecord } from '../../../records/record.ts';
  import { dayOfResult, resultLine } from '../../daily/result-line.ts';
  import Button from '../ui/Button.svelte';
  import Dialog from '../ui/Dialog.svelte';
  import Segments from '../ui/Segments.svelte';
  import { localized, say, translator } from '../words.ts';
  import { linkToDeal, linkToGame } from './links.ts';

  const { record, onclose }: { record: GameRecord; onclose: () => void } = $props();
  const t = translator(sharingTexts);
  const day = untrack(() => dayOfResult(record));
  const isUnderWay = untrack(() => hasOwnMoves(record) && !isClosed(record));
  const contents = [...(day ? (['result'] as const) : []), 'deal', 'game'] as const;
  let content = $state<(typeof contents)[number]>(isUnderWay ? 'game' : contents[0]);
  let field = $state<HTMLInputElement>();
  let copying = $state<{ text: string; worked: boolean }>();
  const linking = $derived(
    Promise.all([
      (content === 'game' ? linkToGame : linkToDeal)(record),
      day && content === 'result' ? resultLine(record, day) : undefined,
    ]),
  );

  async function copy(text: string): Promise<void> {
    try {
      await navigator.clipboard.writeText(text);
      copying = { text, worked: true };
    } catch {
      field?.select();
      copying = { text, worked: false };
    }
  }

  function send(url: string, text: string | undefined): void {
    // It rejects when the player closes the system's sheet.
    navigator.share({ title: localized(record.title), text, url }).catch(() => undefined);
  }
</script>

<Dialog title={t('title')} {onclose}>
  <div class="share">
    <Segments label={t('what')} values={contents} nameOf={(value) => t(value)} bind:value={content} />
    <p>{t(`${content}Note`)}</p>
    {#await linking then [link, line]}
      {#if link.ok}
        {const url = $derived(link.value)}
        {const text = $derived(line ? `${line}\n${url}` : url)}
        {const copied = $derived(copying?.text === text ? copying.worked : undefined)}
        {#if line}<blockquote>{line}</blockquote>{/if}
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
          {#if 'share' in navigator}<Button icon={Send} onclick={() => send(url, line)}>
              {t('send')}
            </Button>{/if}
          <Button variant="primary" icon={copied ? Check : Copy} onclick={() => copy(text)}>
            {t(copied ? 'copied' : line ? 'copyLine' : 'copy')}
          </Button>
        </div>
      {:else}
        <p role="alert">{say(link.error[0])}</p>
      {/if}
    {/await}
  </div>
</Dialog>

<style>
  blockquote {
    margin: 0;
    padding: 0.5rem 0.75rem;
    border-left: 3px solid var(--accent);
    background: var(--wash);
    user-select: text;
  }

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
