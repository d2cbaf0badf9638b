<script lang="ts">
  import type { Snippet } from 'svelte';
  import { playAddress } from '../router.svelte.ts';

  interface Props {
    game: string;
    title: string;
    note: string;
    /** A picture of about 210 by 140 pixels. */
    children: Snippet;
  }

  const { game, title, note, children }: Props = $props();
</script>

<a class="plaque" href={playAddress(game)}>
  <div class="picture" aria-hidden="true">{@render children()}</div>
  <div>
    <h2>{title}</h2>
    <p>{note}</p>
  </div>
</a>

<style>
  a {
    --opened: 1;
    display: grid;
    align-content: start;
    justify-items: center;
    padding: 0.5rem 0.125rem;
    overflow: hidden;
    text-align: center;
  }

  a:is(:hover, :focus-visible) {
    --opened: 1.25;
  }

  .picture {
    position: relative;
    display: grid;
    place-items: center;
    width: 210px;
    height: 140px;
    zoom: 0.42;
  }

  h2 {
    margin-top: 0.25rem;
    font-size: clamp(0.75rem, 3.65vw, 1rem);
    letter-spacing: -0.01em;
  }

  p {
    display: none;
    margin: 0.2rem 0 0;
    color: var(--text-soft);
    font-size: 0.8438rem;
    line-height: 1.35;
  }

  @media (width >= 380px) {
    .picture {
      zoom: 0.5;
    }
  }

  @media (width >= 720px) and (height > 520px) {
    a {
      padding: 0.625rem 1rem 0.875rem;
    }

    .picture {
      zoom: 0.75;
    }

    h2 {
      font-size: 1.3125rem;
    }

    p {
      display: block;
    }
  }
</style>
