/**
 * The oldest browsers that the app works in, as the README states them. Chrome lacked `color-mix()` before,
 * Firefox `zoom`, and Safari `CompressionStream`.
 */
export const OLDEST_BROWSERS = { chrome: 111, firefox: 126, safari: 16.4 } as const;

/** Syntax is rewritten for these. Functions and most of CSS cannot be, so a test looks through the styles. */
export const BUILD_TARGET: string[] = Object.entries({
  ...OLDEST_BROWSERS,
  edge: OLDEST_BROWSERS.chrome,
  ios: OLDEST_BROWSERS.safari,
}).map(([name, version]) => `${name}${version}`);
