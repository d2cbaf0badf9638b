import { svelte } from '@sveltejs/vite-plugin-svelte';
import { defineConfig } from 'vitest/config';

export default defineConfig({
  // For the runes in `.svelte.ts` files.
  plugins: [svelte()],
  test: {
    include: ['{src,scripts}/**/*.test.ts'],
    // Only a guard against hangs: no test measures speed.
    testTimeout: 120_000,
    isolate: false,
    maxWorkers: '100%',
  },
});
