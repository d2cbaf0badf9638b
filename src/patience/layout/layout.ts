// The table in pixels, from the rules and the size of the screen alone.
import type { Rules } from '../../rules/rules.ts';
import type { Holding } from './arrangements.ts';
import type { Box, Size } from './block.ts';
import { captionsFor, isCaptioned, CAPTION_HEIGHT, type Caption } from './captions.ts';
import { fit } from './fit.ts';
import { NOTICE, roomForNotice } from './free-felt.ts';
import type { FaceStyle } from './indices.ts';
import { expectedReaches, keptFor } from './reach.ts';
import { withRoom, type Place } from './room.ts';

export interface Layout extends Size {
  readonly card: Size;
  readonly style: FaceStyle;
  /** Where each pile's base lies. */
  readonly places: readonly Place[];
  readonly buttons: readonly Box[];
  readonly captions: readonly Caption[];
  /** Felt that no card ever covers, so that a notice always has a place. */
  readonly reserved: Box;
}

export interface Wishes {
  readonly leftHanded?: boolean;
  readonly faces?: FaceStyle | 'auto';
}

/**
 * Cards wider than `widest` pixels gain nothing. Phones get compact faces, whose large index needs a wider `strip` of
 * each card in a fan.
 */
const SCREENS = { phone: { widest: 71, strip: 0.37 }, larger: { widest: 136, strip: 0.28 } };
const PHONE_BELOW = 520;

export function layOut(
  rules: Rules,
  size: Size,
  { leftHanded = false, faces = 'auto' }: Wishes = {},
): Layout {
  const isPhone = Math.min(size.width, size.height) < PHONE_BELOW;
  const { widest, strip } = isPhone ? SCREENS.phone : SCREENS.larger;
  const holding: Holding = {
    screen: size.height > size.width ? 'upright' : isPhone ? 'sideways' : 'desk',
    leftHanded,
    captioned: rules.groups.some((group) => isCaptioned(rules, group)),
  };
  const reaches = expectedReaches(rules, strip);
  const area = areaOf(size, holding);
  const fitted = (height: number): ReturnType<typeof fit> & { kept: Box[] } => {
    const table = fit(
      rules,
      reaches,
      { ...area, height: Math.max(1, height) },
      { ...holding, widest, faces },
    );
    return {
      ...table,
      kept: table.bases.map((base, pile) => keptFor(rules.piles[pile], base, reaches[pile])),
    };
  };

  const whole = fitted(area.height);
  const spare = roomForNotice(area, whole.kept, [...whole.bases, ...whole.buttons], leftHanded);
  const { card, style, bases, buttons, kept } = spare ? whole : fitted(area.height - NOTICE.height);
  const reserved = spare ?? { ...area, y: area.y + area.height - NOTICE.height, height: NOTICE.height };
  return {
    ...size,
    card,
    style,
    buttons,
    reserved,
    places: withRoom(rules, bases, kept, [...buttons, reserved], area),
    captions: captionsFor(rules, kept, [...buttons, reserved], size),
  };
}

function areaOf({ width, height }: Size, { captioned }: Holding): Box {
  const margin = Math.max(2, Math.min(width, height) * 0.03 - 10);
  const bottom = margin + 4;
  const top = Math.max(bottom, captioned ? CAPTION_HEIGHT : 0);
  return {
    x: margin,
    y: top,
    width: Math.max(1, width - 2 * margin),
    height: Math.max(1, height - top - bottom),
  };
}
