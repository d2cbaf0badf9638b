<!-- @component The three games that the table was made for. Each link deals at once. -->
<script lang="ts" module>
  import { BUNDLED } from './catalogue.ts';
  import type { Searchable } from './search-index.ts';

  interface NamedGame extends Searchable {
    readonly id: 'bildergalerie' | 'vingt-et-un' | 'cameronne';
  }

  const GALLERY = BUNDLED.find(({ id }) => id === 'bildergalerie');

  export const NAMED_GAMES: readonly NamedGame[] = [
    { id: 'bildergalerie', name: GALLERY?.name ?? {}, aka: [], variants: [] },
    {
      id: 'vingt-et-un',
      name: { '': 'Vingt et Un' },
      aka: ['21', 'Twenty-One', 'Pontoon', 'Blackjack', 'Siebzehn und vier', '17 und 4'],
      variants: [],
    },
    { id: 'cameronne', name: { '': 'Cameronne' }, aka: ['Ishido'], variants: [] },
  ];
</script>

<script lang="ts">
  import { chooserTexts } from '../../i18n/chooser.ts';
  import Fan from '../shell/home/Fan.svelte';
  import Stones from '../shell/home/Stones.svelte';
  import { playAddress } from '../shell/router.svelte.ts';
  import { localized, translator } from '../shell/words.ts';

  const { games }: { games: readonly NamedGame[] } = $props();
  const t = translator(chooserTexts);
</script>

<nav aria-label={t('named')}>
  {#each games as { id, name } (id)}
    <a class="plaque" href={playAddress(id)}>
      <div aria-hidden="true">
        {#if id === 'cameronne'}
          <Stones />
        {:else}
          <Fan cards={id === 'bildergalerie' ? ['JC', 'QH', 'KS'] : ['KD', 'AS']} />
        {/if}
      </div>
      {localized(name)}
    </a>
  {/each}
</nav>

<style>
  nav {
    display: grid;
    grid-template-columns: repeat(3, minmax(0, 1fr));
    gap: var(--gap);
  }

  a {
    --opened: 1;
    display: flex;
    flex-wrap: wrap;
    gap: 0.125rem 0.75rem;
    place-content: center;
    align-items: center;
    padding: 0.5rem 0.125rem;
    font: 600 clamp(0.75rem, 3.6vw, 1.375rem) / 1.3 var(--font-title);
    text-align: center;
  }

  a:is(:hover, :focus-visible) {
    --opened: 1.25;
  }

  div {
    display: grid;
    place-items: center;
    width: 210px;
    height: 140px;
    zoom: 0.44;
  }

  @media (width >= 1000px) {
    div {
      zoom: 0.64;
    }
  }
</style>
