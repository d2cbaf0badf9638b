import { shellTexts } from '../../i18n/shell.ts';
import { notify } from './notices.svelte.ts';
import { translator } from './words.ts';

const t = translator(shellTexts);

/** Keeps the app on the device. A new version waits until the player asks for it. */
export function keepOffline(): void {
  // What fails is tried again at the next occasion, and the app runs as it is meanwhile.
  const look = (): void => void lookForVersion().catch(() => undefined);
  look();
  // An installed app may stay open for weeks without a page load.
  document.addEventListener('visibilitychange', () => document.hidden || look());
  addEventListener('online', look);
}

/** Registers every time, because a browser forgets a registration whose first download failed. */
async function lookForVersion(): Promise<void> {
  const registration = await navigator.serviceWorker.register('./sw.js');
  const followNewest = (): void => {
    const newest = registration.installing ?? registration.waiting;
    if (registration.active && newest && !newest.onstatechange) followUpdate(newest, registration);
  };
  registration.onupdatefound = followNewest;
  followNewest();
  await registration.update();
}

function followUpdate(worker: ServiceWorker, registration: ServiceWorkerRegistration): void {
  // By then a still newer version may be the one that waits.
  const run = (): void => registration.waiting?.postMessage({ type: 'SKIP_WAITING' });
  const react = (): void => {
    if (worker.state === 'installed')
      notify(t('updateReady'), { lasting: true, action: { label: t('update'), run } });
    // In every tab, whichever accepted: the scripts that the old version loads on demand are gone now.
    if (worker.state === 'activated') location.reload();
  };
  worker.onstatechange = react;
  react();
}
