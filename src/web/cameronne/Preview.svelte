<!-- @component The stones after the one in hand, row by row. In a duel those of the second side are shaded. -->
<script lang="ts">
  import { otherSide, type CameronneState, type Side } from '../../cameronne/state.ts';
  import { printStone } from '../../cameronne/stones.ts';
  import { cameronneTableTexts } from '../../i18n/cameronne-table.ts';
  import { translator } from '../shell/words.ts';
  import { previewColumns } from './layout.ts';
  import { sideName, type Opponent } from './modes.ts';
  import Stone from './Stone.svelte';

  const { position, opponent }: { position: CameronneState; opponent: Opponent } = $props();
  const t = translator(cameronneTableTexts);
  let width = $state(0);

  function sideAt(index: number): Side | undefined {
    if (opponent === 'nobody') return undefined;
    return index % 2 === 0 ? otherSide(position.turn) : position.turn;
  }
</script>

<!-- svelte-ignore a11y_no_noninteractive_tabindex (the keyboard must be able to scroll it) -->
<ol
  aria-label={t('comingStones')}
  tabindex="0"
  bind:offsetWidth={width}
  style:--columns={previewColumns(width)}
>
  {#each position.next.slice(1) as stone, index (position.next.length - index)}
    {const side = $derived(sideAt(index))}
    <li class={{ shaded: side === 'computer' }}>
      <Stone {stone} />
      <span class="visually-hidden">
        {t(side ? 'stoneOf' : 'stone', {
          stone: printStone(stone),
          side: side ? sideName(side, opponent) : '',
        })}
      </span>
    </li>
  {/each}
</ol>

<style>
  ol {
    display: grid;
    grid-area: preview;
    grid-auto-rows: max-content;
    grid-template-columns: repeat(var(--columns), minmax(0, 1fr));
    align-self: start;
    width: 100%;
    max-height: 100%;
    margin: 0;
    padding: 3px;
    overflow-y: auto;
    border-radius: 8px;
    background: #e3d2ac;
    box-shadow: inset 0 1px 4px rgb(70 40 10 / 0.55);
    list-style: none;
    overscroll-behavior: contain;
    scrollbar-color: #9c8a66 transparent;
    scrollbar-width: thin;
  }

  li {
    position: relative;
    padding: 4%;
    border-radius: 20%;
  }

  .shaded {
    background: #9c8a66;
  }
</style>
