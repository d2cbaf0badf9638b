/**
 * Safari, and every browser on an iPhone or iPad, deletes what a site has stored after seven days of browsing without
 * a visit. An installed app is spared, but has storage of its own.
 */
export function forgetsUnusedSites(): boolean {
  const isWebKit = /AppleWebKit/.test(navigator.userAgent) && !/Chrome\/|Android/.test(navigator.userAgent);
  return isWebKit && !matchMedia('(display-mode: standalone)').matches;
}
