<script lang="ts">
  import X from '@lucide/svelte/icons/x';
  import { shellTexts } from '../../i18n/shell.ts';
  import { closeNotice, notices, showProblems } from './notices.svelte.ts';
  import Button from './ui/Button.svelte';
  import Dialog from './ui/Dialog.svelte';
  import IconButton from './ui/IconButton.svelte';
  import Problems from './ui/Problems.svelte';
  import { translator } from './words.ts';

  const t = translator(shellTexts);

  const notice = $derived(notices.shown);

  function close({ act = false }): void {
    const closed = notice;
    if (closed) closeNotice(closed);
    if (act) closed?.action?.run();
  }
</script>

<div class="visually-hidden" role="log" aria-live="polite">
  {#each notices.announcements as announcement (announcement)}<p>{announcement.text}</p>{/each}
</div>

{#if notice}
  {#key notice}
    <aside class="notice" aria-label={t('notice')}>
      <p>{notice.text}</p>
      {#if notice.action}
        <Button variant="quiet" onclick={() => close({ act: true })}>{notice.action.label}</Button>
      {/if}
      {#if notice.lasting}<IconButton icon={X} label={t('close')} onclick={() => close({})} />{/if}
    </aside>
  {/key}
{/if}

{#if notices.problems.length > 0}
  <Dialog title={t('cannotOpen')} onclose={() => showProblems([])}>
    <Problems problems={notices.problems} />
  </Dialog>
{/if}

<style>
  .notice {
    position: fixed;
    inset: auto 0.75rem calc(4rem + env(safe-area-inset-bottom));
    z-index: 10;
    display: flex;
    align-items: center;
    width: fit-content;
    max-width: 36rem;
    margin: 0 auto;
    border: 1px solid color-mix(in srgb, var(--brass) 40%, transparent);
    border-radius: 14px;
    background: #171a17;
    box-shadow: var(--shadow);
    animation: rise var(--move) var(--ease);
    pointer-events: none;
  }

  .notice p {
    margin: 0.5rem 0.875rem;
    font-size: 0.9375rem;
    line-height: 1.3;
  }

  .notice > :global(button) {
    flex: none;
    color: var(--accent);
    pointer-events: auto;
  }

  @media (width >= 900px), (orientation: landscape) {
    .notice {
      bottom: 1rem;
    }
  }

  /* The patience table says where its felt is free of cards. */
  :global(:root[style*='--free-top']) .notice {
    inset: auto calc(100% - var(--free-left) - var(--free-width))
      calc(100% - var(--free-top) - var(--free-height)) var(--free-left);
    max-width: min(36rem, var(--free-width));
  }

  :global(:root[style*='--free-top']) .notice p {
    margin: 0.25rem 0.625rem;
    font-size: clamp(0.75rem, var(--free-height) / 4, 0.9375rem);
    line-height: 1.2;
  }
</style>
