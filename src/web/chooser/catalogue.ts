// The bundled patiences, as far as the chooser knows them.
import type { Listing } from './listing.ts';

export const BUNDLED: readonly Listing[] = Object.values(
  import.meta.glob<Listing>('/games/*.patience', { query: '?listing', import: 'default', eager: true }),
);
