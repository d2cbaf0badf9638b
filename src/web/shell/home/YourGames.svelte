<!-- The player's favourites and then the games played last, each one tap from its table. -->
<script lang="ts">
  import Star from '@lucide/svelte/icons/star';
  import { homeTexts } from '../../../i18n/home.ts';
  import { playAddress } from '../router.svelte.ts';
  import { localized, translator } from '../words.ts';
  import type { Shortcut } from './shortcuts.ts';

  const { shortcuts }: { shortcuts: readonly Shortcut[] } = $props();
  const t = translator(homeTexts);
</script>

<nav aria-label={t('yourGames')}>
  {#each shortcuts as { game, title, starred } (game)}
    <a class="plaque" href={playAddress(game)}>
      {#if starred}<Star size={14} fill="currentColor" />{/if}
      <span>{localized(title)}</span>
    </a>
  {/each}
</nav>

<style>
  nav {
    display: flex;
    flex-wrap: wrap;
    gap: 0.375rem;
  }

  a {
    display: flex;
    flex: 1 1 auto;
    gap: 0.375rem;
    align-items: center;
    justify-content: center;
    min-width: 0;
    min-height: var(--control);
    padding: 0 0.875rem;
  }

  a > :global(svg) {
    flex: none;
    color: var(--brass);
  }

  span {
    overflow: hidden;
    font: 600 1rem var(--font-title);
    text-overflow: ellipsis;
    white-space: nowrap;
  }
</style>
