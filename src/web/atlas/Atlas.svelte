<!-- @component How often each bundled patience is won, as a table that can be sorted, searched and saved. -->
<script lang="ts" module>
  import type { Order } from './columns.ts';

  /** Kept while a game is played. */
  const reading = $state<{ query: string; order: Order }>({
    query: '',
    order: { by: 'game', descending: false },
  });
</script>

<script lang="ts">
  import Download from '@lucide/svelte/icons/download';
  import { atlasTexts } from '../../i18n/atlas.ts';
  import { chooserTexts } from '../../i18n/chooser.ts';
  import { atlasAsCsv } from '../../study/atlas-csv.ts';
  import { sortedByName } from '../chooser/by-name.ts';
  import { BUNDLED } from '../chooser/catalogue.ts';
  import { entriesOf, idOf, profileOf, variantOf } from '../chooser/entry.ts';
  import { ATLAS } from '../chooser/figures.ts';
  import { Gradually } from '../chooser/gradually.svelte.ts';
  import { search } from '../chooser/search.ts';
  import SearchField from '../chooser/SearchField.svelte';
  import Sheets from '../chooser/Sheets.svelte';
  import { whenIndexed } from '../chooser/when-indexed.svelte.ts';
  import { downloadFile } from '../shell/files.ts';
  import Button from '../shell/ui/Button.svelte';
  import Page from '../shell/ui/Page.svelte';
  import { translator } from '../shell/words.ts';
  import { COLUMNS, sorted, type Column } from './columns.ts';
  import Row from './Row.svelte';

  const FIRST_ROWS = 6;
  const ROWS_A_FRAME = 6;
  const ENTRIES = entriesOf(BUNDLED);

  const t = translator(atlasTexts);
  const chooser = translator(chooserTexts);
  const query = $derived.by(
    whenIndexed(
      () => BUNDLED,
      () => reading.query,
    ),
  );
  const byName = $derived(sortedByName(ENTRIES));
  const found = $derived.by(() => {
    if (query === undefined) return [];
    if (query === '') return byName;
    const ids = new Set(search(BUNDLED, query).map(idOf));
    return byName.filter((entry) => ids.has(idOf(entry)) || ids.has(entry.game.id));
  });
  const entries = $derived(sorted(found, reading.order));
  /** A table is laid out whole, so every row makes a frame dearer. It grows only as far as it is read. */
  let isEndNear = $state(true);
  const rows = new Gradually(
    () => JSON.stringify([query, reading.order]),
    () => (isEndNear ? entries.length : 0),
    { first: () => FIRST_ROWS, step: ROWS_A_FRAME },
  );

  function watchEnd(end: HTMLElement): () => void {
    const observer = new IntersectionObserver(
      (changes) => (isEndNear = changes[changes.length - 1].isIntersecting),
      {
        root: end.closest('main'),
        rootMargin: '200%',
      },
    );
    observer.observe(end);
    return () => observer.disconnect();
  }

  /** Figures begin with the highest. */
  function sortBy(by: Column): void {
    reading.order = { by, descending: by === reading.order.by ? !reading.order.descending : by !== 'game' };
  }

  function save(): void {
    const games = ENTRIES.map((entry) => {
      const names = [entry.game, variantOf(entry)].flatMap((own) => own?.name[''] ?? []);
      return { id: idOf(entry), name: names.join(' · '), family: profileOf(entry).family };
    });
    const lines = atlasAsCsv(ATLAS, games).map((line) => `${line}\n`);
    downloadFile('spieltisch-atlas.csv', lines, 'text/csv');
  }
</script>

<Page title={t('title')} layout="felt">
  {#snippet tools()}
    <Button variant="quiet" icon={Download} onclick={save}>{t('save')}</Button>
  {/snippet}
  <div class="head">
    <p class="intro">{t('intro')}</p>
    <search>
      <SearchField label={chooser('search', { count: ENTRIES.length })} bind:query={reading.query} />
    </search>
    <details>
      <summary>{t('howToRead')}</summary>
      <p>{t('solverNote')}</p>
      <p>{t('fairNote')}</p>
      <p>{t('intervalNote')}</p>
    </details>
  </div>

  <div class="paper">
    <table>
      <caption class="visually-hidden">{t('intro')}</caption>
      <thead>
        <tr>
          {#each COLUMNS as column (column)}
            {const { by, descending } = $derived(reading.order)}
            {const direction = $derived(descending ? 'descending' : 'ascending')}
            <th class={column} scope="col" aria-sort={column === by ? direction : undefined}>
              <button type="button" onclick={() => sortBy(column)}>
                {t(column)}{#if column === by}<span aria-hidden="true">{descending ? '▾' : '▴'}</span>{/if}
              </button>
            </th>
          {/each}
        </tr>
      </thead>
      <tbody>
        {#each entries.slice(0, rows.count) as entry (entry)}<Row {entry} />{/each}
      </tbody>
    </table>
    <p class="count" role="status" {@attach watchEnd}>
      {#if query !== undefined}{entries.length > 0
          ? chooser('found', { count: entries.length })
          : chooser('notFound')}{/if}
    </p>
  </div>
</Page>

<Sheets games={BUNDLED} />

<style>
  .head {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    gap: 0.5rem 2rem;
    align-items: center;
  }

  .intro {
    margin: 0;
    font: italic clamp(1rem, 2.4vw, 1.25rem) / 1.35 var(--font-title);
  }

  details {
    grid-column: 1 / -1;
    max-width: 46rem;
    margin-top: -0.5rem;
    color: var(--text-soft);
    font-size: 0.875rem;
  }

  summary {
    width: fit-content;
    color: var(--accent);
    line-height: var(--control);
    cursor: pointer;
  }

  details p {
    margin: 0 0 0.75rem;
  }

  .paper {
    --cell: clamp(0.3125rem, 1.4vw, 1rem);
    border-radius: var(--radius);
    box-shadow: var(--shadow);
  }

  table {
    width: 100%;
    border-spacing: 0;
    font-size: clamp(0.8125rem, 2.4vw, 0.9375rem);
    font-variant-numeric: tabular-nums;
    table-layout: fixed;
  }

  /* A row that the keyboard comes to must not lie under the heading. */
  tbody :global(a) {
    scroll-margin-top: var(--control);
  }

  th {
    position: sticky;
    top: 0;
    z-index: 1;
    padding: 0;
    background: var(--paper-sunken);
  }

  .game {
    border-top-left-radius: var(--radius);
  }

  .undecided,
  .moves {
    width: clamp(3.25rem, 11vw, 7rem);
  }

  button {
    display: flex;
    gap: 0.25em;
    align-items: center;
    width: 100%;
    min-height: var(--control);
    padding: 0 var(--cell);
    border: 0;
    outline-offset: -3px;
    background: none;
    color: var(--text-soft);
    font-size: 0.875em;
    line-height: 1.15;
    text-align: left;
    cursor: pointer;
  }

  :is(.undecided, .moves) button {
    justify-content: end;
  }

  button:hover,
  [aria-sort] button {
    color: var(--accent);
  }

  .count {
    margin: 0;
    padding: 0.75rem;
    border-top: 1px solid var(--line);
    color: var(--text-soft);
    font-size: 0.875rem;
    text-align: center;
  }

  @media (width < 640px) {
    .winnable,
    .hinted {
      width: 4.875rem;
    }
  }

  @media (width < 900px) {
    .hasty,
    .moves {
      display: none;
    }

    .hinted {
      border-top-right-radius: var(--radius);
    }
  }

  @media (width >= 900px) {
    .head {
      grid-template-columns: 2fr 1fr;
    }

    .moves {
      border-top-right-radius: var(--radius);
    }
  }
</style>
