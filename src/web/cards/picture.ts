// A card as the attributes of its one SVG element. A table has a hundred, so each is kept as light as it can be.
import { backs } from 'virtual:card-art';
import { SUIT_NAMES, suitOf, type Face } from '../../core/cards.ts';
import type { Size } from '../../patience/layout/block.ts';
import { SLIM_INDEX, stripFor, type Edge, type Index } from '../../patience/layout/indices.ts';
import { settings } from '../shell/settings.svelte.ts';
import { courtOf } from './courts.svelte.ts';
import { printOn, WIDTH, type Print } from './face.ts';

/** What the table says about a card: it is in its place, it cannot be built on, or other piles overlap it. */
export type Trim = 'settled' | 'crossed' | 'covered';

export interface Look extends Size, Index {
  readonly edge?: Edge;
  readonly trim?: Trim;
  /** Another back than that in the settings. */
  readonly back?: string;
}

export interface Picture {
  readonly classes: string;
  readonly css: string;
  readonly viewBox: string;
  readonly print?: Print;
  readonly cross?: string;
}

/** Without a face the card shows its back. */
export function pictureOf(face: Face | undefined, look: Look): Picture {
  const { style, size, trim, edge = 'top' } = look;
  const height = look.height / look.width;
  const half = Math.round((height * WIDTH) / 2);
  const viewBox = `${-WIDTH / 2} ${-half} ${WIDTH} ${2 * half}`;
  const box = `--width:${look.width}px;height:${look.height}px;`;
  if (face === undefined) {
    const css = `${box}background-image:url("${backs[look.back ?? settings.cardBack]}")`;
    return { classes: 'card back', css, viewBox };
  }
  const court = size === SLIM_INDEX ? undefined : courtOf(face);
  const colours = settings.fourColours ? 'four-colours' : '';
  return {
    classes: `card ${SUIT_NAMES[suitOf(face)]} ${colours} ${style} ${edge} ${trim ?? ''} ${court ? 'court' : ''}`,
    css: court
      ? `${box}--strip:${stripFor(look, edge) * look.width}px;background-image:url("${court}")`
      : box,
    viewBox,
    print: printOn(face, { style, height, edge, size }, settings.language),
    // It keeps clear of the index.
    cross:
      trim === 'crossed' ? `M-96 ${135 - half}L96 ${half - 26}M96 ${135 - half}L-96 ${half - 26}` : undefined,
  };
}
