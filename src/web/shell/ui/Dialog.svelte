<!-- A modal sheet of paper. It is open for as long as it is rendered: wrap it in `{#if}`. -->
<script lang="ts">
  import X from '@lucide/svelte/icons/x';
  import { onMount, type Snippet } from 'svelte';
  import { shellTexts } from '../../../i18n/shell.ts';
  import { router } from '../router.svelte.ts';
  import { translator } from '../words.ts';
  import IconButton from './IconButton.svelte';

  interface Props {
    title: string;
    onclose: () => void;
    wide?: boolean;
    /** It has an entry in the history already. */
    hasAddress?: boolean;
    children: Snippet;
    /** Buttons that stay in view below the content. */
    actions?: Snippet;
  }

  const { title, onclose, wide = false, hasAddress = false, children, actions }: Props = $props();
  const t = translator(shellTexts);
  const titleId = $props.id();
  let pressedOutside = false;
  let overflowing = $state(false);

  onMount(() => (hasAddress ? undefined : router.closeOnBack(() => onclose())));

  function show(dialog: HTMLDialogElement): () => void {
    const opener = document.activeElement;
    dialog.showModal();
    return () => {
      if (opener instanceof HTMLElement || opener instanceof SVGElement)
        opener.focus({ preventScroll: true });
    };
  }

  /** Keys stop here, so that the shortcuts of the game behind do not hear them. */
  function onkeydown(event: KeyboardEvent): void {
    event.stopPropagation();
    if (event.key !== 'Escape' || event.defaultPrevented) return;
    // The browser's own `close` event comes a frame later, when another dialog may have been asked for.
    event.preventDefault();
    onclose();
  }

  function watchOverflow(content: HTMLElement): () => void {
    const observer = new ResizeObserver(() => (overflowing = content.scrollHeight > content.clientHeight));
    observer.observe(content);
    return () => observer.disconnect();
  }
</script>

<dialog
  class={['paper', { wide }]}
  aria-labelledby={titleId}
  {@attach show}
  {onclose}
  {onkeydown}
  onpointerdown={(event) => (pressedOutside = event.target === event.currentTarget)}
  onclick={(event) => pressedOutside && event.target === event.currentTarget && onclose()}
>
  <div class="head">
    <h2 id={titleId}>{title}</h2>
    <IconButton icon={X} label={t('close')} onclick={onclose} />
  </div>
  <!-- svelte-ignore a11y_no_noninteractive_tabindex (the keyboard must be able to scroll it) -->
  <div class="content" tabindex={overflowing ? 0 : undefined} {@attach watchOverflow}>
    {@render children()}
  </div>
  {#if actions}<div class="actions">{@render actions()}</div>{/if}
</dialog>

<style>
  dialog {
    --label-display: none;
    --label-padding: 0;
    flex-direction: column;
    width: 27rem;
    max-width: calc(100vw - 1.5rem);
    max-height: calc(100dvh - 1.5rem);
    padding: 0;
    overflow: hidden;
    border: 1px solid var(--line);
    border-radius: var(--radius-large);
    box-shadow: var(--shadow-large);
    animation: rise var(--move) var(--ease);
    user-select: text;
  }

  dialog[open] {
    display: flex;
  }

  .wide {
    width: 42rem;
  }

  dialog::backdrop {
    background: rgb(6 10 8 / 0.55);
  }

  .head {
    display: flex;
    gap: 0.5rem;
    align-items: center;
    justify-content: space-between;
    padding: 0.625rem 0.625rem 0.25rem 1.25rem;
  }

  h2 {
    min-width: 0;
    font-size: 1.375rem;
    overflow-wrap: anywhere;
  }

  .content {
    padding: 0.375rem 1.25rem 1.25rem;
    overflow-y: auto;
    outline-offset: -3px;
    overscroll-behavior: contain;
  }

  .content > :global(p:first-child) {
    margin-top: 0;
  }

  .content > :global(p:last-child) {
    margin-bottom: 0;
  }

  .actions {
    display: flex;
    flex-wrap: wrap;
    gap: 0.5rem;
    align-items: center;
    justify-content: flex-end;
    padding: 0.75rem 1.25rem;
    border-top: 1px solid var(--line);
  }
</style>
