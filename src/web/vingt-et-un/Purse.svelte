<!-- @component The player's chips, a stack for each value. A chip is tapped or dragged onto the table. -->
<script lang="ts">
  import { tableTexts } from '../../i18n/vingt-et-un-table.ts';
  import { changeFor, CHIP_VALUES, type Chip as Value } from '../../vingt-et-un/chips.ts';
  import { settings } from '../shell/settings.svelte.ts';
  import { translator } from '../shell/words.ts';
  import Chip from './Chip.svelte';
  import { draggable, type Point } from './drag.ts';
  import { boxOf } from './flight.ts';
  import { riseOf, turnOf } from './piles.ts';
  import type { Player } from './player.ts';

  interface Props {
    amount: number;
    player: Player;
    chipSize: number;
    carried: { value: Value; offset: Point } | undefined;
  }

  let { amount, player, chipSize, carried = $bindable() }: Props = $props();
  const t = translator(tableTexts);
  const TALLEST = 6;
  /** More chips than this would only add to a stack that has its full height. */
  const BRIMFUL = 2000;
  const chips = $derived(changeFor(Math.min(amount, BRIMFUL)));

  /** Counts the chips that have left, so that the next one is a new element and does not slide back. */
  let pushed = $state(0);

  /** Without a chip of its own, a value that the purse can afford is still to be had by change. */
  function stackSize(value: Value): number {
    const count = chips.filter((chip) => chip === value).length;
    return value > amount ? 0 : Math.max(1, Math.min(TALLEST, count));
  }

  function drop(value: Value, at: Point | undefined): void {
    const purse = boxOf('purse');
    if (at && (at.y < purse.top || at.x < purse.left) && player.pushChip(value, at)) pushed++;
    carried = undefined;
  }

  const gestures = CHIP_VALUES.map((value) =>
    draggable({
      move: (offset) => (carried = { value, offset }),
      end: (at) => drop(value, at),
      tap: () => player.pushChip(value),
    }),
  );
</script>

<section aria-label={t('purse')} data-spot="purse">
  <p><span class="caption">{t('purse')}</span> <b data-reading="purse">{amount}</b></p>
  {#each CHIP_VALUES as value, slot (value)}
    {const count = $derived(stackSize(value))}
    <button
      type="button"
      data-spot="purse-{value}"
      aria-keyshortcuts={String(slot + 1)}
      aria-disabled={count === 0}
      {@attach gestures[slot]}
    >
      <span class="visually-hidden">{t('pushChip', { value })}</span>
      {#each Array(count).keys() as level (`${pushed}/${level}`)}
        {const offset = $derived(
          level === count - 1 && carried?.value === value ? carried.offset : undefined,
        )}
        <span
          class={{ carried: offset }}
          style:translate="{offset?.x ?? 0}px {(offset?.y ?? 0) - riseOf(level, count) * chipSize}px"
        >
          <Chip {value} size={chipSize} style={settings.chipStyle} turn={turnOf(level + slot)} />
        </span>
      {/each}
    </button>
  {/each}
</section>

<style>
  /* A padded rail with a hollow for each stack. */
  section {
    position: relative;
    display: flex;
    justify-content: space-evenly;
    width: min(100%, var(--chip) * 8.5);
    margin-top: 0.75rem;
    padding: calc(var(--chip) * 0.55) 0.25rem max(calc(var(--chip) * 0.26), env(safe-area-inset-bottom));
    border-radius: 1.5rem 1.5rem 0 0;
    background: linear-gradient(#5a3820, #3d2414 30%, #2c190d);
    box-shadow:
      inset 0 1.5px color-mix(in srgb, var(--brass) 50%, transparent),
      0 -2px 10px rgb(0 0 0 / 0.3);
  }

  p {
    position: absolute;
    top: -0.7rem;
    margin: 0;
    padding: 0 0.75rem;
    border: 1px solid color-mix(in srgb, var(--brass) 50%, transparent);
    border-radius: 1rem;
    background: #2c190d;
    line-height: 1.25;
  }

  b {
    color: var(--brass);
    font-variant-numeric: tabular-nums;
  }

  button {
    position: relative;
    flex: none;
    width: var(--chip);
    height: var(--chip);
    padding: 0;
    border: 0;
    border-radius: 50%;
    background: rgb(0 0 0 / 0.35);
    box-shadow:
      inset 0 2px 5px rgb(0 0 0 / 0.6),
      0 1px rgb(255 255 255 / 0.12);
    cursor: grab;
    touch-action: none;
  }

  /* A small chip is still a full-size target. */
  button::before {
    position: absolute;
    inset: calc((100% - var(--control)) / 2);
    content: '';
  }

  button[aria-disabled='true'] {
    cursor: default;
  }

  button span {
    position: absolute;
    inset: 0;
    transition: translate var(--move) var(--ease);
  }

  button .carried {
    z-index: 100;
    filter: drop-shadow(0 8px 6px rgb(0 0 0 / 0.4));
    transition: none;
  }
</style>
