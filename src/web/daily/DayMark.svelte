<!-- How a daily deal went: a star, a tick or a dot, which is hollow if it was earned after its day. -->
<script lang="ts">
  import Check from '@lucide/svelte/icons/check';
  import Star from '@lucide/svelte/icons/star';
  import { dailyTexts } from '../../i18n/daily.ts';
  import type { Mark } from '../../records/daily.ts';
  import { translator } from '../shell/words.ts';

  const { mark, silent = false }: { mark: Mark | undefined; silent?: boolean } = $props();
  const t = translator(dailyTexts);
</script>

{#if mark}
  <span class={['mark', mark.kind, { late: mark.late }]} data-mark={mark.kind}>
    {#if mark.kind === 'unhelped'}<Star size={12} fill="currentColor" />{/if}
    {#if mark.kind === 'won'}<Check size={12} strokeWidth={3.5} />{/if}
    {#if !silent}<span class="visually-hidden">, {t(mark.kind)}{mark.late ? `, ${t('late')}` : ''}</span>{/if}
  </span>
{/if}

<style>
  .mark {
    position: relative;
    display: inline-grid;
    flex: none;
    place-items: center;
    width: 20px;
    height: 20px;
    border: 1.5px solid var(--brass-deep);
    border-radius: 50%;
    background: var(--brass);
    color: var(--on-brass);
  }

  .late {
    border-color: var(--accent);
    border-style: dashed;
    background: none;
    color: var(--accent);
  }

  .tried {
    width: 9px;
    height: 9px;
    margin: 5.5px;
    border: 1.5px solid var(--text-soft);
  }

  .tried:not(.late) {
    background: var(--text-soft);
  }
</style>
