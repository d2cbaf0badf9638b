<!-- The earlier texts of one of the player's games, each with the lines in which it differs from the present one. -->
<script lang="ts">
  import { groupBy } from '../../core/lists.ts';
  import { workshopTexts } from '../../i18n/workshop.ts';
  import { formatMoment } from '../shell/formats.ts';
  import { notify } from '../shell/notices.svelte.ts';
  import Button from '../shell/ui/Button.svelte';
  import Dialog from '../shell/ui/Dialog.svelte';
  import { translator } from '../shell/words.ts';
  import { ownGames } from '../storage/own-games.svelte.ts';
  import type { Workbench } from './workbench.svelte.ts';

  const LINES_SHOWN = 4;

  const { bench, onclose }: { bench: Workbench; onclose: () => void } = $props();
  const t = translator(workshopTexts);
  const earlier = $derived.by(() => {
    const others = ownGames.find(bench.manuscript.id)?.versions.filter(({ text }) => text !== bench.text);
    return Array.from(groupBy(others ?? [], ({ text }) => text).values(), ([latest]) => latest);
  });

  function onlyIn(text: string, other: string): string[] {
    const known = other.split('\n');
    return text
      .split('\n')
      .filter((line) => line.trim() !== '' && !known.includes(line))
      .slice(0, LINES_SHOWN);
  }

  function restore(text: string): void {
    bench.manuscript.restore(text);
    bench.check();
    onclose();
    notify(t('versionRestored'));
  }
</script>

<Dialog title={t('versions')} wide {onclose}>
  {#if earlier.length === 0}<p>{t('noVersions')}</p>{/if}
  <ul>
    {#each earlier as { id, text, savedAt, received } (id)}
      <li>
        <div>
          <b>{formatMoment(savedAt)}</b>
          {#if received}<small>{t('fromFriend')}</small>{/if}
          {#each onlyIn(text, bench.text) as line, index (index)}<ins>{line}</ins>{/each}
          {#each onlyIn(bench.text, text) as line, index (index)}<del>{line}</del>{/each}
        </div>
        <Button onclick={() => restore(text)}>{t('restore')}</Button>
      </li>
    {/each}
  </ul>
</Dialog>

<style>
  ul {
    margin: 0;
    padding: 0;
    list-style: none;
  }

  li {
    display: grid;
    grid-template-columns: minmax(0, 1fr) auto;
    align-items: center;
    gap: 0.75rem;
    padding: 0.625rem 0;
  }

  li + li {
    border-top: 1px solid var(--line);
  }

  ins,
  del {
    display: block;
    overflow: hidden;
    font: 0.8125rem/1.4 monospace;
    text-overflow: ellipsis;
    white-space: pre;
  }

  ins {
    text-decoration: none;
  }

  del,
  small {
    color: var(--text-soft);
  }
</style>
