<!-- @component Every game, to browse or to search. `#/games/ID` opens one game's sheet over the list. -->
<script lang="ts" module>
  import type { ShelfName } from './shelves.ts';

  /** Kept while a game is played, so that the way back leads to the same place in the same list. */
  const browsing = $state<{ query: string; only?: ShelfName }>({ query: '' });
  let scrolled = { view: '', top: 0 };
</script>

<script lang="ts">
  import { chooserTexts } from '../../i18n/chooser.ts';
  import type { Summary } from '../../records/summary.ts';
  import { locale } from '../shell/formats.ts';
  import { router } from '../shell/router.svelte.ts';
  import Button from '../shell/ui/Button.svelte';
  import Page from '../shell/ui/Page.svelte';
  import { localized, translator } from '../shell/words.ts';
  import { listSummaries } from '../storage/records.ts';
  import { BUNDLED } from './catalogue.ts';
  import { FAMILIES } from './families.ts';
  import { isFavourite } from './favourites.ts';
  import Finder from './Finder.svelte';
  import GameSheet from './GameSheet.svelte';
  import NamedGames, { NAMED_GAMES } from './NamedGames.svelte';
  import { ownListings } from './own-listings.ts';
  import { search } from './search.ts';
  import Shelf from './Shelf.svelte';
  import { findEntry, shelve } from './shelves.ts';

  const t = translator(chooserTexts);
  let played = $state.raw<Summary[]>();
  let list = $state<HTMLElement>();
  let hasShownList = false;
  void listSummaries().then((summaries) => (played = summaries));

  const own = $derived(ownListings());
  const games = $derived([...own, ...BUNDLED]);
  const collator = $derived(new Intl.Collator(locale()));
  const shelves = $derived(
    shelve({ bundled: BUNDLED, own, played: played ?? [], isFavourite }, (one, other) =>
      collator.compare(localized(one.name), localized(other.name)),
    ),
  );
  const only = $derived(shelves.find(({ name }) => name === browsing.only));
  const searching = $derived(browsing.query.trim() !== '');
  const found = $derived(search(games, browsing.query));
  const foundNamed = $derived(
    search(NAMED_GAMES, browsing.query).flatMap(({ game }) => (findEntry(games, game.id) ? [] : game)),
  );
  const foundCount = $derived(found.length + foundNamed.length);
  const view = $derived(`${browsing.only} ${browsing.query}`);
  const opened = $derived(findEntry(games, router.route.parts.at(0) ?? ''));

  $effect(() => {
    hasShownList ||= !opened;
  });

  $effect(() => {
    if (played) list?.scrollTo(0, scrolled.view === view ? scrolled.top : 0);
  });

  function close(): void {
    if (hasShownList) history.back();
    else router.go('#/games');
  }
</script>

<Page title={t('title')} layout="full">
  <div class="chooser">
    <Finder
      count={BUNDLED.length}
      shelves={shelves.map(({ name }) => name).filter((name) => name !== 'recent')}
      bind:query={browsing.query}
      bind:only={() => only?.name, (name) => (browsing.only = name)}
    />
    <p class="visually-hidden" role="status">{searching ? t('found', { count: foundCount }) : ''}</p>

    <!-- Nothing is shown before the recent games are known, so that nothing jumps under a finger. -->
    <div
      class="list"
      bind:this={list}
      onscroll={({ currentTarget }) => (scrolled = { view, top: currentTarget.scrollTop })}
    >
      {#if searching && foundCount === 0}
        <div class="nothing">
          <p>{t('notFound')}</p>
          <Button href="#/workshop">{t('invent')}</Button>
        </div>
      {:else if searching}
        {#if foundNamed.length > 0}<NamedGames games={foundNamed} />{/if}
        {#if found.length > 0}<Shelf title={t('found', { count: foundCount })} entries={found} />{/if}
      {:else if played}
        {#if !only}<NamedGames games={NAMED_GAMES} />{/if}
        {#each only ? [only] : shelves as { name, entries } (name)}
          {const family = $derived(FAMILIES.find((other) => other === name))}
          <Shelf title={t(name)} note={family && t(`${family} note`)} {entries} />
        {/each}
      {/if}
    </div>
  </div>
</Page>

{#if opened}
  {#key opened.game}<GameSheet entry={opened} onclose={close} />{/key}
{/if}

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
