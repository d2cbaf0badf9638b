import { mount } from 'svelte';
import App from './App.svelte';
import './shell/styles/tokens.css';
import './shell/styles/base.css';

// Safari remembers a preload that failed even across reloads, until something else asks for that address.
document.head.addEventListener(
  'error',
  ({ target }) => {
    if (target instanceof HTMLLinkElement) fetch(target.href, { cache: 'reload' }).catch(() => undefined);
  },
  { capture: true },
);

mount(App, { target: document.body });
// For public/start-check.js.
document.documentElement.dataset.started = '';

/** Filling the offline cache waits, so that it does not compete with the first deal. */
const OFFLINE_DELAY_MS = 1000;

// Browsers offer service workers only over HTTPS and on localhost, and may refuse. The app then runs online.
if (import.meta.env.PROD && 'serviceWorker' in navigator) {
  setTimeout(() => {
    import('./shell/offline.ts').then(({ keepOffline }) => keepOffline()).catch(() => undefined);
  }, OFFLINE_DELAY_MS);
}
