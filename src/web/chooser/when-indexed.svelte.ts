import { prepareIndex, type Searchable } from './search-index.ts';

/**
 * What to search for, or undefined while that has to wait for the index, so that an early key is not held up. A query
 * that is there from the start counts at once, as the list must come back as it was left.
 */
export function whenIndexed(
  games: () => readonly Searchable[],
  typed: () => string,
): () => string | undefined {
  let isReady = $state(typed() !== '');
  $effect(() => prepareIndex(games(), () => (isReady = true)));
  return () => {
    // One letter fits half of all games, which helps nobody and takes longest.
    const query = typed()
      .trim()
      .replace(/^[a-z]$/i, '');
    return isReady || query === '' ? query : undefined;
  };
}
