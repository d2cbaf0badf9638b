<!-- @component What is known about a game's chances and length. The gaps between the three bars are what skill and sight add to luck. -->
<script lang="ts">
  import { chooserTexts } from '../../i18n/chooser.ts';
  import { tallyOf } from '../../study/atlas.ts';
  import { playAddress } from '../shell/router.svelte.ts';
  import { translator } from '../shell/words.ts';
  import { idOf, profileOf, type Entry } from './entry.ts';
  import { figuresOf, lengthOf, movesOf, oddsOf, skillOf } from './figures.ts';
  import ShareBar from './ShareBar.svelte';
  import { formatWins } from './shares.ts';

  const { entry }: { entry: Entry } = $props();
  const t = translator(chooserTexts);
  const { cards, win } = $derived(profileOf(entry));
  const figures = $derived(figuresOf(idOf(entry)));
  const { solver, fair } = $derived(figures);
  const odds = $derived(oddsOf(figures));
  const skill = $derived(skillOf(figures));
  const length = $derived(lengthOf(entry));
  const bars = $derived(
    (['hasty', 'fair', 'solver'] as const).flatMap((player) => {
      const sample = figures[player];
      return sample ? { player, sample } : [];
    }),
  );
</script>

<div class="measured">
  <ul>
    <li>{t('cards', { count: cards })}</li>
    {#if length}<li>{t(length)}: {t('moves', { count: Math.round(movesOf(entry) ?? 0) })}</li>{/if}
    {#if skill}<li>{t(skill)}</li>{/if}
  </ul>
  {#if bars.length > 0}
    <dl>
      {#each bars as { player, sample } (player)}
        <dt>{t(`${player} wins`)}</dt>
        <dd><ShareBar {sample} /></dd>
        <dd class="share">{formatWins(sample)}</dd>
      {/each}
    </dl>
  {/if}
  {#if solver || fair || win}
    <p>
      {#if solver}
        {const { unknown } = $derived(tallyOf(solver))}
        {t('solved', { won: solver.won, deals: solver.deals })}
        {unknown > 0 ? t('undecided', { count: unknown }) : ''}
      {/if}
      {#if fair}{t('played', { won: fair.won, deals: fair.deals })}{/if}
      {#if bars.length > 0}{t('brackets')}{/if}
      {#if odds === 'hardlyEver'}<b>{t('rareWin')}</b>{/if}
      {#if odds === 'unsettled'}<b>{t('openChance')}</b>{/if}
      {#if win && ['seldom', 'hardlyEver', 'unsettled', undefined].includes(odds)}
        <a href={playAddress(idOf(entry), win.deal)}>{t('playWinnable')}</a>
      {/if}
    </p>
  {/if}
</div>

<style>
  .measured {
    display: grid;
    gap: 0.625rem;
    padding: 0.75rem 0;
    border-block: 1px solid var(--line);
  }

  ul {
    display: flex;
    flex-wrap: wrap;
    gap: 0.375rem;
    margin: 0;
    padding: 0;
    font-size: 0.8125rem;
    list-style: none;
  }

  li {
    padding: 0.125rem 0.625rem;
    border-radius: 1rem;
    background: var(--wash);
  }

  dl {
    display: grid;
    grid-template-columns: auto minmax(3rem, 1fr) auto;
    gap: 0.125rem 0.75rem;
    align-items: center;
    margin: 0;
    font-size: 0.875rem;
  }

  dd {
    margin: 0;
  }

  .share {
    color: var(--accent);
    font: 600 1rem/1.4 var(--font-title);
    text-align: right;
    white-space: nowrap;
  }

  p {
    margin: 0;
    color: var(--text-soft);
    font-size: 0.8125rem;
    line-height: 1.35;
  }

  b {
    color: var(--text);
  }
</style>
