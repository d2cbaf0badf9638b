<!-- Something laid on free felt. -->
<script lang="ts">
  import type { Snippet } from 'svelte';
  import type { Box } from '../../patience/layout/block.ts';
  import { LAYERS } from './layers.ts';

  const { box, children }: { box: Box; children: Snippet } = $props();
</script>

<!-- What is too high for the box grows towards the middle of the table. -->
<div
  class={{ high: box.y < box.height, narrow: box.width * box.height < 24_000 }}
  style="left:{box.x}px;top:{box.y}px;width:{box.width}px;height:{box.height}px;z-index:{LAYERS.remarks}"
>
  {@render children()}
</div>

<style>
  div {
    position: absolute;
    display: flex;
    gap: 0.5rem;
    align-items: end;
    justify-content: center;
    font-size: 0.9375rem;
    line-height: 1.25;
    animation: rise var(--move) var(--ease);
    pointer-events: none;
  }

  .high {
    align-items: start;
  }

  .narrow {
    font-size: 0.8125rem;
    line-height: 1.15;
  }

  div > :global(button) {
    flex: none;
    box-shadow: var(--shadow);
    pointer-events: auto;
  }
</style>
