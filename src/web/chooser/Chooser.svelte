<!-- @component Every game, to browse or to search. `#/games/ID` opens one game's sheet over the list. -->
<script lang="ts" module>
  import type { ShelfName } from './shelves.ts';
  import type { Wishes } from './wishes.ts';

  /** Kept while a game is played, so that the way back leads to the same place in the same list. */
  const browsing = $state<{ query: string; only?: ShelfName; wishes: Wishes }>({ query: '', wishes: {} });
  let scrolled = { view: '', top: 0, tiles: 0 };
</script>

<script lang="ts">
  import ChartBar from '@lucide/svelte/icons/chart-bar';
  import { tick } from 'svelte';
  import { chooserTexts } from '../../i18n/chooser.ts';
  import type { Summary } from '../../records/summary.ts';
  import Button from '../shell/ui/Button.svelte';
  import Page from '../shell/ui/Page.svelte';
  import { translator } from '../shell/words.ts';
  import { listSummaries } from '../storage/records.ts';
  import { sortedByName } from './by-name.ts';
  import { BUNDLED } from './catalogue.ts';
  import { entriesOf, findEntry } from './entry.ts';
  import { isFavourite } from './favourites.ts';
  import Finder from './Finder.svelte';
  import { Gradually } from './gradually.svelte.ts';
  import NamedGames, { NAMED_GAMES } from './NamedGames.svelte';
  import { ownListings } from './own-listings.ts';
  import { search } from './search.ts';
  import { firstTiles, sectionsOf, tilesIn } from './sections.ts';
  import Sheets from './Sheets.svelte';
  import Shelf from './Shelf.svelte';
  import { familyShelves, isFamily, personalShelves } from './shelves.ts';
  import { whenIndexed } from './when-indexed.svelte.ts';
  import { fits, hasWishes } from './wishes.ts';

  const FIRST_TILES = 6;
  const TILES_A_FRAME = 3;

  const t = translator(chooserTexts);
  let played = $state.raw<Summary[]>();
  let list = $state<HTMLElement>();
  void listSummaries().then((summaries) => (played = summaries));

  const own = $derived(ownListings());
  // The same list keeps its index from one visit to the next.
  const games = $derived(own.length > 0 ? [...own, ...BUNDLED] : BUNDLED);
  const query = $derived.by(
    whenIndexed(
      () => games,
      () => browsing.query,
    ),
  );
  const families = $derived(familyShelves(BUNDLED, sortedByName));
  const shelves = $derived(
    played
      ? [...personalShelves({ bundled: BUNDLED, own, played, isFavourite }, sortedByName), ...families]
      : [],
  );
  const only = $derived(shelves.find(({ name }) => name === browsing.only)?.name);
  const searching = $derived(query !== '');
  const isReady = $derived(played !== undefined && query !== undefined);
  const wishing = $derived(hasWishes(browsing.wishes));
  const found = $derived(search(games, query ?? '').filter((entry) => fits(entry, browsing.wishes)));
  const named = $derived.by(() => {
    if (!searching) return only || wishing ? [] : NAMED_GAMES;
    return search(NAMED_GAMES, query ?? '').flatMap(({ game }) => (findEntry(games, game.id) ? [] : game));
  });
  const sections = $derived(
    searching ? [{ name: 'found' as const, entries: found }] : sectionsOf(shelves, only, browsing.wishes),
  );
  const count = $derived(named.length + tilesIn(sections));
  const view = $derived(JSON.stringify([only, query, browsing.wishes]));

  const before = scrolled;
  const tiles = new Gradually(
    () => view,
    () => (played ? tilesIn(sections) : 0),
    {
      first: () => (view === before.view && before.top > 0 ? before.tiles : FIRST_TILES),
      step: TILES_A_FRAME,
    },
  );

  $effect(() => {
    const top = scrolled.view === view ? scrolled.top : 0;
    // Scrolling lays the list out at once, so one that never left its top is spared that.
    if (played && scrolled.top > 0) list?.scrollTo(0, top);
  });

  /** The button that was pressed goes, so the keyboard carries on from the heading. */
  async function showWhole(name: ShelfName): Promise<void> {
    browsing.only = name;
    await tick();
    list?.querySelector('h2')?.focus();
  }
</script>

<Page title={t('title')} layout="full">
  {#snippet tools()}
    <Button variant="quiet" icon={ChartBar} href="#/atlas">{t('atlas')}</Button>
  {/snippet}
  <div class="chooser">
    <Finder
      count={entriesOf(BUNDLED).length}
      shelves={shelves.map(({ name }) => name).filter((name) => name !== 'recent' && name !== 'newcomers')}
      bind:query={browsing.query}
      bind:only={() => only, (name) => (browsing.only = name)}
      bind:wishes={browsing.wishes}
    />
    <p class="visually-hidden" role="status">
      {isReady && (searching || wishing) ? t('found', { count }) : ''}
    </p>

    <!-- Nothing is shown before the recent games are known, so that nothing jumps under a finger. -->
    <div
      class="list"
      data-scrolls
      bind:this={list}
      onscroll={({ currentTarget }) =>
        (scrolled = { view, top: currentTarget.scrollTop, tiles: tiles.count })}
    >
      {#if isReady && count === 0}
        <div class="nothing">
          <p>{t('notFound')}</p>
          {#if wishing}
            <Button onclick={() => (browsing.wishes = {})}>{t('dropFilters')}</Button>
          {:else}
            <Button href="#/workshop">{t('invent')}</Button>
          {/if}
        </div>
      {:else if isReady}
        {#if named.length > 0}<NamedGames games={named} />{/if}
        {#each firstTiles(sections, tiles.count) as { name, ...section } (name)}
          {#if name === 'found'}
            <Shelf title={t('found', { count })} {...section} />
          {:else}
            {const note = $derived(isFamily(name) || name === 'newcomers' ? t(`${name} note`) : undefined)}
            <Shelf title={t(name)} {note} {...section} onwhole={() => showWhole(name)} />
          {/if}
        {/each}
      {/if}
    </div>
  </div>
</Page>

<Sheets {games} />

<style>
  .chooser {
    --side: max(0.75rem, 50% - 36rem);
    --gap: clamp(0.625rem, 1.4vw, 1rem);
    display: grid;
    grid-template: auto minmax(0, 1fr) / minmax(0, 1fr);
    height: 100%;
  }

  .list {
    position: relative;
    padding: var(--gap) var(--side) 2rem;
    overflow-y: auto;
  }

  .nothing {
    margin-top: 12vh;
    text-align: center;
  }
</style>
