import { defineTexts } from './texts.ts';

/** What can be wrong with a patience's position. */
export const positionTexts = defineTexts('position', {
  en: {
    malformed: 'The position’s field “{{field}}” is missing or has the wrong form.',
    misspeltField: 'A position has no field “{{field}}”. Did you mean “{{nearest}}”?',
    unknownField: 'A position has no field “{{field}}”. Its fields are: {{fields}}.',
    pastLimit: '“{{field}}” is {{value}}, but this game allows {{most}} at most.',
    unknownGroup: 'The game has no group “{{group}}”.',
    unknownPlace: '“{{place}}” in “{{field}}” is no such place in this game.',
    pileCount_one: 'The group “{{group}}” needs one pile, not {{found}}.',
    pileCount_other: 'The group “{{group}}” needs {{count}} piles, not {{found}}.',
    tooManyCards: 'A position holds at most {{limit}} cards.',
    overfull: 'The pile {{pile}} holds more than its {{max}} cards.',
    notACard: '“{{card}}” on {{pile}} is not a card.',
    notInPack: '{{card}} is not in this game’s pack.',
    duplicate: '{{card}} is there more often than the pack holds it.',
    missing: 'Missing cards: {{cards}}.',
  },
  de: {
    malformed: 'Das Feld „{{field}}“ der Stellung fehlt oder hat die falsche Form.',
    misspeltField: 'Eine Stellung hat kein Feld „{{field}}“. Meinst du „{{nearest}}“?',
    unknownField: 'Eine Stellung hat kein Feld „{{field}}“. Ihre Felder sind: {{fields}}.',
    pastLimit: '„{{field}}“ ist {{value}}, aber dieses Spiel erlaubt höchstens {{most}}.',
    unknownGroup: 'Das Spiel hat keine Gruppe „{{group}}“.',
    unknownPlace: '„{{place}}“ in „{{field}}“ gibt es in diesem Spiel nicht.',
    pileCount_one: 'Die Gruppe „{{group}}“ braucht einen Stapel, nicht {{found}}.',
    pileCount_other: 'Die Gruppe „{{group}}“ braucht {{count}} Stapel, nicht {{found}}.',
    tooManyCards: 'Eine Stellung hat höchstens {{limit}} Karten.',
    overfull: 'Auf {{pile}} liegen mehr als die erlaubten {{max}} Karten.',
    notACard: '„{{card}}“ auf {{pile}} ist keine Karte.',
    notInPack: '{{card}} gehört nicht zum Blatt dieses Spiels.',
    duplicate: '{{card}} kommt öfter vor als im Blatt dieses Spiels.',
    missing: 'Es fehlen: {{cards}}.',
  },
});
