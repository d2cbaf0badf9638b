<script lang="ts">
  import Star from '@lucide/svelte/icons/star';
  import { chooserTexts } from '../../i18n/chooser.ts';
  import { localized, translator } from '../shell/words.ts';
  import { isFavourite } from './favourites.ts';
  import { figuresOf } from './figures.ts';
  import FriendMark from './FriendMark.svelte';
  import { loadPatience } from './load.ts';
  import OddsMeter from './OddsMeter.svelte';
  import { idOf, type Entry } from './shelves.ts';
  import TablePicture from './TablePicture.svelte';

  const { entry }: { entry: Entry } = $props();
  const t = translator(chooserTexts);
  const listing = $derived(entry.game);
  const id = $derived(idOf(entry));
  const figures = $derived(figuresOf(id));
  const variant = $derived(listing.variants.find((other) => other.id === entry.variant));
  let near = $state(false);

  /** Only the pictures on and near the screen exist: all together would be some twenty thousand elements. */
  function watch(tile: HTMLElement): () => void {
    const observer = new IntersectionObserver(
      (changes) => (near = changes[changes.length - 1].isIntersecting),
      {
        root: tile.offsetParent,
        rootMargin: '50% 0px',
      },
    );
    observer.observe(tile);
    return () => observer.disconnect();
  }
</script>

<a class="plaque" href="#/games/{id}" aria-haspopup="dialog" {@attach watch}>
  <div class="picture">
    {#if near}
      {#await loadPatience(listing, variant?.id) then game}<TablePicture {game} />{:catch}{/await}
    {/if}
  </div>
  <b>
    {localized(listing.name)}
    {#if isFavourite(listing.id)}<Star
        size={14}
        fill="currentColor"
        role="img"
        aria-label={t('favourite')}
      />{/if}
  </b>
  {#if variant}<i>{localized(variant.name) || variant.id}</i>{/if}
  <small>
    {#if figures}<OddsMeter {figures} />{/if}
    {#if listing.own?.friend}<FriendMark />{/if}
    <span>{t('cards', { count: listing.cards })}</span>
  </small>
</a>

<style>
  a {
    display: flex;
    flex-direction: column;
    padding: 0.625rem 0.625rem 0.5rem;
  }

  .picture {
    margin-bottom: 0.5rem;
    aspect-ratio: 4 / 3;
    contain: strict;
  }

  b {
    font: 600 1rem/1.25 var(--font-title);
    overflow-wrap: anywhere;
  }

  b > :global(svg) {
    color: var(--brass);
  }

  i {
    font: italic 0.875rem/1.3 var(--font-title);
  }

  small {
    display: flex;
    flex-wrap: wrap;
    gap: 0 0.5rem;
    justify-content: space-between;
    margin-top: auto;
    padding-top: 0.125rem;
    color: var(--text-soft);
    font-size: 0.75rem;
  }
</style>
