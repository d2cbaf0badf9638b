/** Each layer may import the layers before it. Folders that share a layer never import each other. */
const layers = [
  ['core/'],
  ['i18n/'],
  ['rules/', 'vingt-et-un/', 'cameronne/'],
  ['patience/'],
  ['solver/'],
  ['games/'],
  ['records/', 'study/'],
  ['index\\.ts'],
  ['cli/', 'web/'],
];

/** @param {string[]} folders */
const inside = (folders) => `^src/(${folders.join('|')})`;

const layerRules = layers.flatMap((layer, depth) =>
  layer.map((folder) => ({
    name: 'layers',
    severity: 'error',
    from: { path: inside([folder]) },
    to: { path: '^src/', pathNot: inside([folder, ...layers.slice(0, depth).flat()]) },
  })),
);

export default {
  forbidden: [
    ...layerRules,
    {
      name: 'kinds-of-game-stay-apart',
      severity: 'error',
      from: { path: inside(['patience/', 'solver/']) },
      to: { path: inside(['vingt-et-un/', 'cameronne/']) },
    },
    {
      name: 'the-table-draws-a-view',
      severity: 'error',
      from: { path: ['\\.svelte$', inside(['web/patience/', 'web/cards/'])] },
      to: { path: inside(['patience/engine/']) },
    },
    { name: 'no-cycles', severity: 'error', from: {}, to: { circular: true } },
    {
      name: 'node-only-in-cli',
      severity: 'error',
      from: { pathNot: inside(['cli/']) },
      to: { dependencyTypes: ['core'] },
    },
    {
      name: 'svelte-only-in-web',
      severity: 'error',
      from: { pathNot: inside(['web/']) },
      to: { path: 'node_modules/svelte/' },
    },
  ],
  options: {
    doNotFollow: { path: 'node_modules' },
    exclude: { path: '\\.test(-support)?\\.ts$' },
    tsPreCompilationDeps: true,
    enhancedResolveOptions: { exportsFields: ['exports'], conditionNames: ['import', 'default'] },
  },
};
