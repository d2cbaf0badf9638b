<!-- The rule file, with what is wrong with it or else help on the word at the cursor. -->
<script lang="ts">
  import CircleCheck from '@lucide/svelte/icons/circle-check';
  import { untrack } from 'svelte';
  import { workshopTexts } from '../../i18n/workshop.ts';
  import { translator } from '../shell/words.ts';
  import { RuleEditor, type Cursor } from './editor.ts';
  import ProblemList from './ProblemList.svelte';
  import type { Workbench } from './workbench.svelte.ts';

  interface Props {
    bench: Workbench;
    /** Told of the group that the cursor is in. */
    ongroup: (group: string | undefined) => void;
  }

  const { bench, ongroup }: Props = $props();
  const t = translator(workshopTexts);
  let editor = $state.raw<RuleEditor>();
  let cursor = $state.raw<Cursor>();

  const verdict = $derived(bench.errors ? t('errors', { count: bench.errors }) : t('noErrors'));

  export function showGroup(group: string): void {
    editor?.showGroup(group);
  }

  function mount(host: HTMLElement): () => void {
    const created = new RuleEditor(host, {
      text: bench.text,
      label: t('ruleFile'),
      onedit: (text) => bench.edit(text),
      oncursor(moved) {
        cursor = moved;
        ongroup(moved.group);
      },
    });
    if (!bench.manuscript.id) created.scrollToGroups();
    editor = created;
    return () => created.destroy();
  }

  $effect(() => {
    const { text } = bench;
    untrack(() => editor && (editor.text = text));
  });

  $effect(() => {
    if (editor?.text === bench.checked.text) editor.underline(bench.checked.diagnostics);
  });
</script>

<div class="pane paper">
  <div class="editor" {@attach (host) => untrack(() => mount(host))}></div>
  <p class="visually-hidden" role="status">{verdict}</p>
  {#if bench.checked.diagnostics.length > 0}
    <ProblemList
      diagnostics={bench.checked.diagnostics}
      onchoose={(diagnostic, replacement) =>
        bench.text === bench.checked.text && editor?.goTo(diagnostic, replacement)}
    />
  {/if}
  {#if cursor?.help}
    <p class="help"><code>{cursor.help.title}</code> {cursor.help.text}</p>
  {:else}
    <p class="help" aria-hidden="true">
      {#if bench.errors === 0}<CircleCheck size={16} />{/if}
      {verdict}
    </p>
  {/if}
</div>

<style>
  .pane {
    display: flex;
    flex-direction: column;
    height: 100%;
    overflow: hidden;
    user-select: text;
  }

  .editor {
    flex: 1;
    min-height: 0;
    font-size: 0.9375rem;
  }

  /* Phones zoom in on a field with smaller type. */
  @media (pointer: coarse) {
    .editor {
      font-size: 16px;
    }
  }

  .help {
    flex: none;
    min-height: 3.5rem;
    margin: 0;
    padding: 0.5rem 0.75rem;
    border-top: 1px solid var(--line);
    background: var(--paper-sunken);
    color: var(--text-soft);
    font-size: 0.875rem;
    line-height: 1.35;
  }

  .help :global(svg) {
    color: var(--ink-good);
    vertical-align: -3px;
  }

  code {
    margin-right: 0.25rem;
    color: var(--accent);
    font-family: var(--font-code);
    font-weight: 600;
  }

  @media (max-height: 450px) {
    .help {
      min-height: 0;
    }
  }
</style>
