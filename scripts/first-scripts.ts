import type { Plugin, Rolldown } from 'vite';

/** Each takes along all that it imports and that no earlier one has. */
const GROUPS: Rolldown.CodeSplittingGroup[] = [
  { name: 'index', tags: ['$initial'] },
  // What the patience table shares with the home screen and the other games, which must not wait for it.
  {
    name: 'frame',
    test: /\/(GameFrame|Card|MenuItem)\.svelte$|\/(sound|aim|i18n\/game)\.ts$/,
  },
  { name: 'patience', test: /\/web\/patience\/kind\.ts$/ },
];

/** On a script's first line, this has Chromium compile all of it while it loads, and off the page's thread. */
const COMPILE_HINT = '//# allFunctionsCalledOnLoad\n';

/** Bundles what a game waits for into a few scripts that start quickly. */
export function firstScripts(): Plugin {
  return {
    name: 'first-scripts',
    config: () => ({ build: { rolldownOptions: { output: { codeSplitting: { groups: GROUPS } } } } }),
    generateBundle: {
      // Vite's own hook puts a line at the top too.
      order: 'post',
      handler(_options, bundle) {
        for (const file of Object.values(bundle)) {
          const isFirst = GROUPS.some(({ name }) => name === file.name);
          if (file.type === 'chunk' && isFirst) file.code = COMPILE_HINT + file.code;
        }
      },
    },
  };
}
