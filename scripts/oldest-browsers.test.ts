// Holds the built style sheet against MDN's tables of what each browser can do since when.
import { readdirSync, readFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { expect, test } from 'vitest';
import { OLDEST_BROWSERS } from './oldest-browsers.ts';

const { css } = createRequire(import.meta.url)('@mdn/browser-compat-data');

/** A browser that ignores these shows the same game, a little plainer. */
const POLISH = /^(-\w+-|text-wrap|text-size-adjust|scrollbar-|forced-color-adjust)/;

function isTooNew(feature) {
  return Object.entries(OLDEST_BROWSERS).some(([browser, oldest]) =>
    [feature.__compat.support[browser]]
      .flat()
      .every(
        ({ version_added, flags }) => flags || !(parseFloat(`${version_added}`.replace('≤', '')) <= oldest),
      ),
  );
}

/** The at-rules, selectors, properties, keywords and functions in minified styles that one of our browsers lacks. */
function tooNewIn(styles: string) {
  const used = new Map();
  const note = (text: string, pattern: RegExp, features, label: (name: string) => string) => {
    for (const [, name] of text.matchAll(pattern))
      if (Object.hasOwn(features, name)) used.set(label(name), features[name]);
  };
  note(styles, /@([\w-]+)/g, css['at-rules'], (name) => `@${name}`);
  for (const [, selector] of styles.matchAll(/(?<=^|[{};])([^{};@]+)\{/g))
    note(selector, /:([\w-]+)/g, css.selectors, (name) => `:${name}`);
  for (const [, property, value] of styles.matchAll(/(?<=[{;])([\w-]+):([^{};]+)(?=[;}])/g)) {
    note(property, /(.+)/g, css.properties, (name) => name);
    note(value, /([a-z-]+)/g, css.properties[property] ?? {}, (name) => `${property}: ${name}`);
    note(value, /([\w-]+)\(/g, { ...css.types, ...css.types.color }, (name) => `${name}()`);
  }
  return [...used].filter(([name, feature]) => !POLISH.test(name) && isTooNew(feature)).map(([name]) => name);
}

test('each kind of feature that is too new is found', () => {
  const styles =
    '@starting-style{a:popover-open{field-sizing:content;grid-template-rows:subgrid;--a:round(1px,2px)}}';
  expect(tooNewIn(styles)).toEqual([
    '@starting-style',
    ':popover-open',
    'field-sizing',
    'field-sizing: content',
    'grid-template-rows: subgrid',
    'round()',
  ]);
});

test('the app’s styles ask for nothing that the oldest browsers lack, unless they have a fallback', () => {
  const sheet = readdirSync('dist/web/assets').find((name) => name.endsWith('.css'));
  const styles = readFileSync(`dist/web/assets/${sheet}`, 'utf8');
  const unguarded = styles
    .replaceAll(/@supports[^{]+\{([^{}]+\{[^{}]*\})*\}/g, '')
    // Of a property that is set twice in a row, an old browser takes the first.
    .replaceAll(/(?<=[{;])(([a-z][\w-]+):[^{};]+);\2:[^{};]+/g, '$1');
  expect(tooNewIn(unguarded)).toEqual([]);
});
