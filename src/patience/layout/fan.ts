/** What a card in a fan has to show. One `inRun` lies between two neighbours from which it can be told. */
export type Showing = 'hidden' | 'inRun' | 'open';

/** In pixels, the steps after a face-up card. */
export interface Steps {
  /** The widest, which makes the card easy to tap. */
  readonly easy: number;
  /** Just shows the usual index. */
  readonly snug: number;
  /** Just shows the smallest index. */
  readonly least: number;
}

type Widths = Record<Showing, number>;

/** From roomy to tight. Face-down cards give way first, then the air around indices, their size, and the inside of runs. */
function stages({ easy, snug, least }: Steps): Widths[] {
  const sliver = Math.min(snug * 0.13, least * 0.3);
  return [
    { hidden: easy * 0.5, inRun: easy, open: easy },
    { hidden: easy * 0.25, inRun: easy, open: easy },
    { hidden: snug * 0.25, inRun: snug, open: snug },
    { hidden: sliver, inRun: snug, open: snug },
    { hidden: sliver, inRun: least, open: least },
    { hidden: sliver, inRun: sliver, open: least },
    { hidden: 0, inRun: 0, open: 0 },
  ];
}

/** Each card's distance from the base, never more than `room`. Only the top `limit` cards are fanned. */
export function fanOut(cards: readonly Showing[], limit: number, room: number, steps: Steps): number[] {
  const firstFanned = Math.max(0, cards.length - limit);
  const covered = cards.slice(firstFanned, -1);
  const lengthAt = (widths: Widths): number => covered.reduce((sum, card) => sum + widths[card], 0);

  const all = stages(steps);
  const fitting = all.findIndex((widths) => lengthAt(widths) <= room);
  const [tight, loose] = [all[fitting], all[Math.max(0, fitting - 1)]];
  const slack = fitting === 0 ? 0 : (room - lengthAt(tight)) / (lengthAt(loose) - lengthAt(tight));

  let distance = 0;
  return cards.map((card, index) => {
    const own = distance;
    if (index >= firstFanned) distance += tight[card] + (loose[card] - tight[card]) * slack;
    return own;
  });
}
