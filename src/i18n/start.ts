import { defineTexts } from './texts.ts';

/** For a page on which the app does not run. The build writes them into index.html, in every language. */
export const startTexts = defineTexts('start', {
  en: {
    title: 'Spieltisch could not start',
    missing:
      'One of its files is missing. Check the connection and reload the page. Your games are as you left them.',
    browsers: 'It needs at least Chrome or Edge {{chrome}}, Firefox {{firefox}} or Safari {{safari}}.',
  },
  de: {
    title: 'Spieltisch konnte nicht starten',
    missing:
      'Eine Datei fehlt. Prüfe die Verbindung und lade die Seite neu. Deine Partien bleiben, wie sie sind.',
    browsers: 'Nötig ist mindestens Chrome oder Edge {{chrome}}, Firefox {{firefox}} oder Safari {{safari}}.',
  },
});
