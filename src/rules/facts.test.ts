import { expect, test } from 'vitest';
import { factsOf } from './facts.ts';
import { lower } from './lower.ts';
import { file, rulesOf } from './rules.test-support.ts';

const BARE = 'face= up; count= never';

/** The facts of each pile of the groups `a` and `b`, and those that the stock has beyond its usual ones. */
function factsWith(settings: string, game = '') {
  const [own, other = ''] = settings.split('; [b]; ');
  const text = `${game}; [a]; ${BARE}; ${own}; [b]; ${BARE}; ${other}; [stock]; deal= none`;
  const facts = factsOf(lower(rulesOf(file(text))));
  const usual = ['keepsDown', 'isStock', 'goal:allEmpty'];
  const stock = [...facts.at(-1)].filter((fact) => !usual.includes(fact));
  expect([...facts.at(-1)]).toEqual(expect.arrayContaining(usual));
  return [...facts.slice(0, -1), stock]
    .map((pile) => [...pile].sort().join(' '))
    .join(' | ')
    .replaceAll(/ +/g, ' ')
    .trim();
}

const CASES = [
  ['', '| |'],
  ['face= down; take= top', 'keepsDown | |'],
  ['max= 3; grow= 1', 'grows limited | |'],
  ['take= top or any or all or draw 2', 'givesDraw givesRuns givesTop givesWholePile | |'],
  ['take= one', 'givesBuried givesTop | |'],
  ['take= stray; home= two; goal= home', 'givesTop goal:homeOrEmpty hasHome release:allHome | |'],
  ['take= cells; [b]; count= none', 'givesByCells | isRoom opens |'],
  ['take= supermove', 'givesByGaps isRoom | |'],
  ['count= one; empty= none', 'takesCard | |'],
  ['count= many; empty= single', 'opens opensToFewer takesCard takesPackets | |'],
  ['count= one; empty= king packets', 'opens opensToMore takesCard | |'],
  ['count= none; empty= base or last', 'opensToBase opensToLast setsBase | |'],
  [
    'count= none; empty= reverse or full-run; carry= reverse',
    'opens opensReversed opensToSequence reverses | |',
  ],
  ['count= none; empty= any from b; from= b', 'choosesSource opens opensBySource | |'],
  ['piles= 2; from= right 1, any', 'choosesSource isCounted takesFromRight | isCounted | |'],
  ['piles= 2; ref= none, previous; count= never, none; empty= fit', 'isLookedAt | looksBack opensToFit | |'],
  ['piles= 2; ref= none, previous; rank= up, absent', 'isLookedAt isSearched | looksBack readsRanks | |'],
  ['rank= one-way or sum 13', 'fixesDirection shedsAlone | |'],
  ['remove= both', 'removesCovered removesMoved | |'],
  ['fetch= next; [b]; fetch= same', 'fetchesNext | fetchesRank | isFetchedFrom'],
  ['refill= b', 'refills | refillsOthers |'],
  ['lock= both until b', 'give:allFilled take:allFilled | watched:give watched:take |'],
  [
    'piles= 3; shape= pyramid',
    `give:anyFilled take:anyFilled turn:anyFilled |${' watched:give watched:take watched:turn |'.repeat(2)} |`,
  ],
  ['piles= 2; goal= keep 1, none', 'goal:atMost | watched:goal | |'],
  [
    'deal= all; redeals= 1; [b]; deal= five',
    'deals dealsToEnd redeals | isDealtTo isRedealt returnsCards | getsReturns',
  ],
  [
    'face= down; deal= round-if-filled; take= draw 2; [b]; deal= unless empty or king or king-based',
    'click:anyEmpty deals dealsPackets keepsDown | isDealtTo serve:allEmpty serve:atBase serve:onTop watched:click |',
  ],
  [
    'piles= 2; collect= 0, 1; gather= shuffle gap',
    'watched:gather | gather:allHome gather:anyAstray gather:anyFilled isGathered isShuffled | | watched:gather',
  ],
];

test.each(CASES)('the facts of “%s”', (settings, expected) => expect(factsWith(settings)).toBe(expected));

test('discarding touches the piles whose cards turn up', () => {
  expect(factsWith('face= top; [b]; face= down', 'discard= ace')).toBe('discards | keepsDown |');
});
