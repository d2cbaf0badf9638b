import type { HtmlTagDescriptor, Plugin } from 'vite';
import { LANGUAGES, type Language } from '../src/i18n/language.ts';
import { startTexts } from '../src/i18n/start.ts';
import { OLDEST_BROWSERS } from './oldest-browsers.ts';

function message(language: Language): HtmlTagDescriptor {
  const t = startTexts.in(language);
  return {
    tag: 'section',
    attrs: { lang: language },
    children: [
      { tag: 'h1', children: t('title') },
      { tag: 'p', children: t('missing') },
      { tag: 'p', children: t('browsers', OLDEST_BROWSERS) },
    ],
  };
}

/** Puts the message into the page that `public/start-check.js` shows if the app does not start. */
export function startFailure(): Plugin {
  const alert = { tag: 'div', attrs: { class: 'paper', role: 'alert' }, children: LANGUAGES.map(message) };
  return {
    name: 'start-failure',
    transformIndexHtml: () => [
      { tag: 'template', attrs: { id: 'start-failure' }, children: [alert], injectTo: 'body' },
    ],
  };
}
