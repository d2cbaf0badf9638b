import { defineTexts } from './texts.ts';

/** What can be wrong with a saved game, a link or a backup. */
export const recordTexts = defineTexts('records', {
  en: {
    notASavedGame: 'This is not a saved game.',
    cutOff: 'The file is cut off or damaged.',
    tooLarge: 'A saved game may be at most {{mebibytes}} MiB.',
    tooNew: 'This was saved by a newer version of Spieltisch (format {{format}}). Update to open it.',
    badField: 'The saved game is damaged: “{{field}}” is missing or wrong.',
    badMove: 'The saved game is damaged: move {{number}}, “{{move}}”, cannot be played.',
    badLink: 'The link is cut off or damaged.',
    linkTooLarge: 'A link may hold at most {{kibibytes}} KiB. A saved game can hold more.',
    isABackup: 'This is a backup, not one saved game. Import it in the app’s settings.',
    notABackup: 'This is not a backup from Spieltisch.',
    backupTooLarge: 'A backup may be at most {{mebibytes}} MiB.',
  },
  de: {
    notASavedGame: 'Das ist kein Spielstand.',
    cutOff: 'Die Datei ist unvollständig oder beschädigt.',
    tooLarge: 'Ein Spielstand darf höchstens {{mebibytes}} MiB groß sein.',
    tooNew:
      'Das stammt aus einer neueren Version von Spieltisch (Format {{format}}). Aktualisiere Spieltisch, um es zu öffnen.',
    badField: 'Der Spielstand ist beschädigt: „{{field}}“ fehlt oder ist falsch.',
    badMove: 'Der Spielstand ist beschädigt: Zug {{number}}, „{{move}}“, ist nicht möglich.',
    badLink: 'Der Link ist unvollständig oder beschädigt.',
    linkTooLarge: 'Ein Link fasst höchstens {{kibibytes}} KiB. In einen Spielstand passt mehr.',
    isABackup: 'Das ist eine Sicherung, kein einzelner Spielstand. Importiere sie in den Einstellungen.',
    notABackup: 'Das ist keine Sicherung von Spieltisch.',
    backupTooLarge: 'Eine Sicherung darf höchstens {{mebibytes}} MiB groß sein.',
  },
});
