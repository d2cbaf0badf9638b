// How a game is won, and its score.
import { inAllLanguages } from '../parts.ts';

export const help = inAllLanguages({
  en: {
    'score-start': 'The score before the first move, such as a stake of -52.',
    hands: 'The top cards of each row and each column of the group score as a hand.',
    'hands none': 'They do not.',
    'hands poker': 'From 2 for a pair to 100 for a royal flush.',
    'hands cribbage':
      'As in cribbage. Once no place is empty, the card that shows on the stock is the starter.',
    goal: 'What must hold for the pile. The game is won when every goal holds.',
    'goal none': 'Nothing.',
    'goal empty': 'It is empty.',
    'goal home': 'It is home or empty.',
    'goal keep': 'Followed by a number: the whole group holds that many cards at most.',
    'goal sorted':
      'Followed by a number and the words of a “run”: it is empty, or holds just so many cards, face up and in that order, as in “sorted 13 same down”.',
    'goal hands':
      'Followed by a number: no pile of the group is empty, and all “hands” together are worth at least that.',
    'score-in': 'Points for each card that arrives, by whatever means. The opening deal scores nothing.',
    'score-out': 'Points for each card that leaves, by whatever means.',
    'score-show': 'Points for each card that turns face up on the pile.',
    'score-full': 'Points while the pile holds “max” cards.',
    'score-left': 'Points for each card that is still on the pile when the game is lost.',
    'score-streak': 'Points for a play onto the pile, times the number of such plays since the last deal.',
  },
  de: {
    'score-start': 'Der Punktestand vor dem ersten Zug, etwa ein Einsatz von -52.',
    hands:
      'Die obersten Karten jeder waagerechten und jeder senkrechten Reihe der Gruppe zählen als ein Blatt.',
    'hands none': 'Sie zählen nicht.',
    'hands poker': 'Von 2 für ein Paar bis 100 für einen Royal Flush.',
    'hands cribbage':
      'Wie beim Cribbage. Ist kein Platz mehr leer, ist die offene Karte des Talons der Starter.',
    goal: 'Was für den Stapel gelten muss. Das Spiel ist gewonnen, wenn alle Ziele erreicht sind.',
    'goal none': 'Nichts.',
    'goal empty': 'Er ist leer.',
    'goal home': 'Er liegt richtig („home“) oder ist leer.',
    'goal keep': 'Mit einer Zahl dahinter: In der ganzen Gruppe liegen höchstens so viele Karten.',
    'goal sorted':
      'Mit einer Zahl und den Wörtern von „run“ dahinter: Er ist leer oder besteht aus genau so vielen offenen Karten in dieser Ordnung, etwa „sorted 13 same down“.',
    'goal hands':
      'Mit einer Zahl dahinter: Kein Stapel der Gruppe ist leer, und alle „hands“ zusammen bringen mindestens so viel.',
    'score-in': 'Punkte für jede Karte, die hinzukommt, egal wie. Das erste Auslegen zählt nicht.',
    'score-out': 'Punkte für jede Karte, die den Stapel verlässt, egal wie.',
    'score-show': 'Punkte für jede Karte, die auf dem Stapel aufgedeckt wird.',
    'score-full': 'Punkte, solange „max“ Karten auf dem Stapel liegen.',
    'score-left': 'Punkte für jede Karte, die noch auf dem Stapel liegt, wenn das Spiel verloren ist.',
    'score-streak': 'Punkte für einen Zug auf den Stapel, mal der Zahl solcher Züge seit dem letzten Geben.',
  },
});

export const book = inAllLanguages({
  en: {
    goalGather: 'Move all the cards to {{groups}}.',
    goalGatherExcept: 'Move all the cards but the {{ranks}} to {{groups}}.',
    goalClearTable: 'Clear every card from the table.',
    goalClear: 'Clear {{groups}}.',
    goalKeep_one: 'Clear {{groups}} until a single card is left.',
    goalKeep_other: 'Clear {{groups}} until no more than {{count, words}} cards are left.',
    goalSorted: 'Sort {{groups}} until each pile is empty or holds {{count, words}} face-up cards.',
    goalSortedRun: 'These must {{run}}.',
    goalSortedRest: 'Other cards go to {{groups}}.',
    goalHands: 'Fill {{groups}} so that the hands are worth at least {{points}} points.',
    goalHome: 'Arrange {{groups}} so that every card is in its right place.',

    'score in': 'Each card that arrives here {{what}}.',
    'score out': 'Each card that leaves {{what}}.',
    'score show': 'Each card that is turned face up here {{what}}.',
    'score full': 'Each full pile {{what}}.',
    'score left': 'If the game is lost, each card left here {{what}}.',
    'score streak':
      'The first card that you play here after a deal {{what}}, the second twice that, the third three times, and so on.',
    startScore: 'You begin with a score of {{points}}.',
    'hands poker':
      'Each row and each column counts as a poker hand: a pair {{pair}}, two pairs {{twoPairs}}, three of a kind {{three}}, a straight {{straight}}, a flush {{flush}}, a full house {{fullHouse}}, four of a kind {{four}}, a straight flush {{straightFlush}} and a royal flush {{royalFlush}}. The order of the cards does not matter, and an ace is high or low.',
    'hands cribbage':
      'Each row and each column counts as a cribbage hand: 2 for every way to make fifteen, with court cards as ten; 2 for every pair; a point a card for every run of three or more; and 4 for four cards of one suit. When all places are filled, the card that shows on the stock joins every hand as the starter. It adds 1 to a flush of its suit and to a hand with the jack of its suit, and earns 2 if it is a jack itself.',
    earns_one: 'earns one point',
    earns_other: 'earns {{count}} points',
    costs_one: 'costs one point',
    costs_other: 'costs {{count}} points',
  },
  de: {
    goalGather: 'Bring alle Karten auf {{groups}}.',
    goalGatherExcept: 'Fülle {{groups}} mit allen Karten bis auf die {{ranks}}.',
    goalClearTable: 'Räume alle Karten vom Tisch.',
    goalClear: 'Räume {{groups}} ganz ab.',
    goalKeep_one: 'Räume {{groups}} ab, bis nur noch eine Karte übrig ist.',
    goalKeep_other: 'Räume {{groups}} ab, bis höchstens {{count, words}} Karten übrig sind.',
    goalSorted:
      'Ordne {{groups}}, bis jeder Stapel leer ist oder aus {{count, words}} offenen Karten besteht.',
    goalSortedRun: 'Sie müssen {{run}}.',
    goalSortedRest: 'Andere Karten kommen auf {{groups}}.',
    goalHands: 'Fülle {{groups}} so, dass alle Reihen zusammen mindestens {{points}} Punkte bringen.',
    goalHome: 'Ordne {{groups}} so, dass jede Karte richtig liegt.',

    'score in': 'Jede Karte, die hierher kommt, {{what}}.',
    'score out': 'Jede Karte, die von hier weggeht, {{what}}.',
    'score show': 'Jede Karte, die hier aufgedeckt wird, {{what}}.',
    'score full': 'Jeder volle Stapel {{what}}.',
    'score left': 'Jede Karte, die hier noch liegt, wenn die Patience nicht aufgeht, {{what}}.',
    'score streak':
      'Die erste Karte, die du nach dem Geben hierher spielst, {{what}}, die zweite das Doppelte, die dritte das Dreifache und so fort.',
    startScore: 'Du beginnst mit dem Punktestand {{points}}.',
    'hands poker':
      'Jede waagerechte und jede senkrechte Reihe zählt als Pokerblatt: ein Paar {{pair}}, zwei Paare {{twoPairs}}, ein Drilling {{three}}, eine Straße {{straight}}, ein Flush {{flush}}, ein Full House {{fullHouse}}, ein Vierling {{four}}, ein Straight Flush {{straightFlush}} und ein Royal Flush {{royalFlush}}. Die Reihenfolge der Karten ist gleich, und das Ass zählt hoch oder niedrig.',
    'hands cribbage':
      'Jede waagerechte und jede senkrechte Reihe zählt wie beim Cribbage: 2 Punkte für jede Möglichkeit, 15 zu bilden (Bilder zählen 10), 2 für jedes Paar, einen je Karte für jede Folge ab drei Karten und 4 für vier Karten einer Farbe. Sind alle Plätze belegt, zählt die offene Karte des Talons als Starter zu jeder Reihe. Ein Flush und der Bube in ihrer Farbe bringen dann je einen Punkt mehr; ist sie selbst ein Bube, gibt es 2.',
    earns_one: 'bringt einen Punkt',
    earns_other: 'bringt {{count}} Punkte',
    costs_one: 'kostet einen Punkt',
    costs_other: 'kostet {{count}} Punkte',
  },
});
