import { defineTexts } from './texts.ts';

export const sharingTexts = defineTexts('sharing', {
  en: {
    title: 'Share as a link',
    what: 'What the link holds',
    deal: 'The deal',
    game: 'My game',
    dealNote: 'The same rules and the same cards, from the start.',
    gameNote: 'The rules, the cards and every move so far.',
    link: 'Link',
    copy: 'Copy link',
    copied: 'Copied',
    copyYourself: 'The link is selected. Copy it from the field.',
    send: 'Send',
    unreadable: 'The file could not be read.',
    notText: 'This file is not text in UTF-8. If it is a rule file, save it again as UTF-8.',
    changed: '{{name}} (changed)',
  },
  de: {
    title: 'Als Link teilen',
    what: 'Was der Link enthält',
    deal: 'Das Spiel',
    game: 'Meine Partie',
    dealNote: 'Dieselben Regeln und dieselben Karten, von Anfang an.',
    gameNote: 'Die Regeln, die Karten und alle bisherigen Züge.',
    link: 'Link',
    copy: 'Link kopieren',
    copied: 'Kopiert',
    copyYourself: 'Der Link ist markiert. Kopiere ihn aus dem Feld.',
    send: 'Senden',
    unreadable: 'Die Datei ließ sich nicht lesen.',
    notText:
      'Diese Datei ist kein Text in UTF-8. Falls es eine Regeldatei ist, speichere sie noch einmal als UTF-8.',
    changed: '{{name}} (geändert)',
  },
});
