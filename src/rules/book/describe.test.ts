import { expect, test } from 'vitest';
import { LANGUAGES, type Language } from '../../i18n/language.ts';
import { HELP_ENTRIES } from '../../i18n/rules.ts';
import { parseRules } from '../parse.ts';
import type { Rules } from '../rules.ts';
import { file, RULE_FILES, rulesOf } from '../rules.test-support.ts';
import { describeRules } from './describe.ts';

const lines = (rules: Rules, language: Language) =>
  describeRules(rules, language).flatMap(({ title, paragraphs }) => [
    `# ${title}`,
    ...paragraphs.map(({ term, text }) => (term ? `${term}. ${text}` : text)),
  ]);

const book = (text: string, language: Language = 'en') => lines(rulesOf(file(text)), language).join('\n');

const KLONDIKE =
  '[stock]; take= draw 3; redeals= 2; [waste]; [foundation x4]; take= top; score-in= 10; [tableau x7]; cards= 1..7; face= top; take= any; run= alternate down; suit= alternate; empty= king';

test('a whole game, in English', () => {
  expect(book(KLONDIKE)).toMatchInlineSnapshot(`
    "# Goal
    Move all the cards to the foundations.
    # Layout
    The game is played with one pack of 52 cards.
    Waste. One place, empty at first.
    Foundations. Four places, empty at first.
    Tableau. Seven piles of 1, 2, 3, 4, 5, 6 and 7 cards. Only the top card is face up; the next is turned when it comes free.
    Stock. The remaining 24 cards. They lie face down.
    # Play
    Waste. You may move the top card.
    Foundations. Build up in suit, from ace to king. You may take the top card back into play.
    Tableau. Build down in alternating colours. A space takes only a king, alone or with cards on it. You may move the top card, or several together if they run downwards in alternating colours.
    # Dealing
    Tap the stock to deal three cards to the waste. When it is empty, you may turn the cards over, unshuffled, and go through them again. You may do that twice.
    # Scoring
    Foundations. Each card that arrives here earns 10 points."
  `);
});

test('a redeal says which cards it takes, unless they are those of the waste', () => {
  const rules = '[stock]; redeals= 2; [foundation x4]; [tableau x3]; cards= 1; deal= one';
  expect(book(rules)).toContain('take back all the cards from the tableau, unshuffled, and deal them again');
  expect(book(rules, 'de')).toContain('sämtliche Karten aus den Spalten ungemischt zurücknehmen');
});

test('a whole game, in German', () => {
  expect(book(KLONDIKE, 'de')).toMatchInlineSnapshot(`
    "# Ziel
    Bring alle Karten auf die Zielstapel.
    # Aufbau
    Du spielst mit einem Blatt zu 52 Karten.
    Ablage. Ein Platz, anfangs leer.
    Zielstapel. Vier Plätze, anfangs leer.
    Spalten. Sieben Stapel mit 1, 2, 3, 4, 5, 6 und 7 Karten. Nur die oberste Karte liegt offen; die nächste wird aufgedeckt, sobald sie frei ist.
    Talon. Die übrigen 24 Karten. Sie liegen verdeckt.
    # Spielverlauf
    Ablage. Du darfst die oberste Karte bewegen.
    Zielstapel. Hier baust du in derselben Farbe aufwärts, vom Ass bis zum König. Die oberste Karte darfst du ins Spiel zurückholen.
    Spalten. Hier baust du im Wechsel von Rot und Schwarz abwärts. Auf einen leeren Platz passt nur ein König, allein oder mit weiteren Karten darauf. Du darfst die oberste Karte bewegen oder mehrere zusammen, wenn sie eine absteigende Folge im Wechsel von Rot und Schwarz bilden.
    # Geben
    Tippe auf den Talon, um drei Karten auf die Ablage zu legen. Sind alle Karten gegeben, darfst du sie ungemischt umdrehen und von vorn beginnen. Das geht zweimal.
    # Wertung
    Zielstapel. Jede Karte, die hierher kommt, bringt 10 Punkte."
  `);
});

test.each([
  ['[stock]; [foundation]; empty= jack; rank= down; max= 6', 'vom Buben bis zur Sechs'],
  ['[stock]; [cell]; empty= AS', 'passt nur das Pik-Ass'],
  ['[stock]; [cell x2]; empty= ace, king', 'passt nur ein Ass bzw. ein König'],
  ['[stock]; [korb: cell]; [cell]; from= korb stock', 'nur vom Stapel „Korb“ oder vom Talon'],
  [
    '[stock]; [korb: cell]; wording[de]= Korb, den Korb, aus dem Korb; [cell]; refill= korb',
    'sofort aus dem Korb',
  ],
  [
    '[stock]; [tableau x4]; rank= up*3, down',
    'Stapel 1 bis 3: Hier baust du ohne Rücksicht auf die Farbe aufwärts.',
  ],
  ['[stock]; [foundation x4]; step= 3', 'aufwärts, in Dreierschritten'],
  ['[stock]; [foundation x4]; step= 12', 'aufwärts, in 12er-Schritten'],
])('German articles and cases: %s', (text, phrase) => {
  expect(book(text, 'de')).toContain(phrase);
});

test('groups of which the same is said share a paragraph, but not in the layout', () => {
  const text = book('[stock]; score-left= -20; [cell x4]; score-left= -20; [foundation x4]');
  expect(text).toContain('Stock and Cells. If the game is lost, each card left here costs 20 points.');
  expect(text).toContain('Cells. Four places, empty at first.\nFoundations. Four places, empty at first.');
});

/** A key that is missing, a value that was not filled in, or a sentence that was badly put together. */
const SLIPS = /book:|\{\{|undefined|NaN|Infinity| {2}| [.,]|\.\.|(^|\. )\p{Ll}(?<!bzw\. .)/mu;

test('every bundled game and variant reads cleanly in both languages', () => {
  for (const { name, text } of RULE_FILES) {
    for (const variant of [undefined, ...rulesOf(text).variants.map(({ id }) => id)]) {
      const rules = { ...rulesOf(text, variant), tip: {} };
      for (const language of LANGUAGES) expect(lines(rules, language).join('\n'), name).not.toMatch(SLIPS);
    }
  }
});

test('each word that changes play also changes the book', () => {
  const SILENT =
    /^(shape|spread|auto|test|shuffle|discard) |^empty vanish|^(deal|empty|lock) (empty|king|king-based|from|until)$/;
  const ENDINGS: Record<string, string> = {
    draw: ' 2',
    sum: ' 13',
    keep: ' 2',
    right: ' 1',
    unless: ' king',
    in: ' until waste',
    out: ' until waste',
    both: ' until waste',
  };
  /** For the words that cannot stand first. */
  const VALUES: Record<string, string> = {
    'rank with': 'ace with two',
    'from left': 'left 1',
    'empty after': 'any after waste',
    'lock covered': 'covered until waste',
    'lock all': 'in until all tableau',
    'lock and': 'in until waste and stock',
    'lock base': 'in until base',
    'lock cards': 'in until 2 cards',
    'lock leaves': 'in until JH leaves',
    'order to': 'five to ace',
    'order then': 'five then ace',
    'order each': 'five each 2',
    'only to': 'five to ace',
    'goal sorted': 'sorted 13 same down',
    'goal hands': 'hands 10',
  };
  const settings = HELP_ENTRIES.filter((entry) => entry.includes(' ') && !SILENT.test(entry)).map((entry) => {
    const [key, word] = entry.replace('RANK', 'five').replace('CARD', '5H').split(' ');
    if (entry in VALUES) return [key, `${key}= ${VALUES[entry]}`];
    return [key, `${key}= ${word}${key === 'remove' ? '' : (ENDINGS[word] ?? '')}`];
  });
  const game = (setting: string) =>
    file(
      `decks= 4; [first]; cards= 1; [tableau x2]; cards= 2; take= any; run= same; rank= down or present; collect= 1; ${setting}; [stock]; deal= none; [hand]; deal= round; [waste]`,
    );

  for (const language of LANGUAGES) {
    const settingOfBook = new Map<string, string>();
    for (const [key, setting] of settings) {
      const rules = parseRules(game(setting));
      if (!rules.ok) continue;
      const text = lines(rules.value, language).join('\n');
      expect(text).not.toMatch(SLIPS);
      expect(settingOfBook.get(key + text), setting).toBeUndefined();
      settingOfBook.set(key + text, setting);
    }
    expect(settingOfBook.size).toBeGreaterThan(settings.length - 3);
  }
});

test('single cards with gaps among them are told by the gaps', () => {
  const rules = '[stock]; [row x6]; face= up; cards= 1, 0, 1, 1, 0, 1';
  expect(book(rules)).toContain('Six places. Places 2 and 5 start empty, and the others get one card each.');
  expect(book(rules, 'de')).toContain('Sechs Plätze. Die Plätze 2 und 5 sind anfangs leer');
});
