// Indices and pips as paths, so that a card looks the same whatever fonts a device has.
// Each is 100 units high around the origin, and uses absolute commands with points only, which `place` relies on.

/** Centre lines, to be stroked. */
export const INDICES: Readonly<Record<string, string>> = {
  A: 'M-34 50L-2 -50L2 -50L34 50M-23 22L23 22',
  2: 'M-28 -27C-26 -58 28 -58 28 -23C28 3 -26 18 -29 50L30 50',
  3: 'M-26 -50L26 -50L-6 -10C16 -13 30 0 30 19C30 56 -20 59 -30 31',
  4: 'M15 50L15 -50L11 -50L-33 23L33 23',
  5: 'M24 -50L-21 -50L-26 -4C-6 -22 30 -14 30 18C30 56 -19 59 -29 32',
  6: 'M21 -44C-4 -59 -30 -44 -30 10C-30 38 -18 50 0 50C18 50 30 38 30 19C30 0 18 -11 1 -11C-14 -11 -28 -1 -30 15',
  7: 'M-29 -50L29 -50C9 -20 -6 12 -9 50',
  8: 'M0 -5C-34 -5 -34 -50 0 -50C34 -50 34 -5 0 -5C-40 -5 -40 50 0 50C40 50 40 -5 0 -5',
  9: 'M-21 44C4 59 30 44 30 -10C30 -38 18 -50 0 -50C-18 -50 -30 -38 -30 -19C-30 0 -18 11 -1 11C14 11 28 1 30 -15',
  10: 'M-44 -42L-33 -50L-33 50M21 -50C2 -50 -2 -30 -2 0C-2 30 2 50 21 50C40 50 44 30 44 0C44 -30 40 -50 21 -50',
  J: 'M-4 -50L22 -50L22 21C22 59 -27 59 -28 25',
  Q: 'M0 -50C-24 -50 -33 -30 -33 0C-33 30 -24 50 0 50C24 50 33 30 33 0C33 -30 24 -50 0 -50M4 20L32 53',
  K: 'M-27 -50L-27 50M28 -50L-27 14M-5 -9L31 50',
  B: 'M-27 -3L0 -3C34 -3 34 -50 0 -50L-27 -50L-27 50L2 50C40 50 40 -3 0 -3',
  D: 'M-28 -50L-28 50L-8 50C20 50 31 30 31 0C31 -30 20 -50 -8 -50Z',
};

/** Outlines by suit, to be filled. They differ enough in silhouette to be told apart without colour. */
export const PIPS: readonly string[] = [
  'M0 -50C19 -50 29 -30 17 -14C15 -11 16 -10 19 -11C36 -17 49 -4 49 11C49 35 17 42 4 18C5 34 9 43 17 50L-17 50' +
    'C-9 43 -5 34 -4 18C-17 42 -49 35 -49 11C-49 -4 -36 -17 -19 -11C-16 -10 -15 -11 -17 -14C-29 -30 -19 -50 0 -50Z',
  'M0 -50C12 -28 43 -13 43 13C43 35 15 41 4 22C5 36 9 44 16 50L-16 50C-9 44 -5 36 -4 22C-15 41 -43 35 -43 13' +
    'C-43 -13 -12 -28 0 -50Z',
  'M0 -25C4 -39 12 -47 24 -47C38 -47 47 -36 47 -21C47 5 14 24 0 50C-14 24 -47 5 -47 -21C-47 -36 -38 -47 -24 -47' +
    'C-12 -47 -4 -39 0 -25Z',
  'M0 -52C11 -33 25 -15 41 0C25 15 11 33 0 52C-11 33 -25 15 -41 0C-25 -15 -11 -33 0 -52Z',
];

/** Where a glyph goes: its centre and its height. A negative height turns it upside down. */
export type Spot = readonly [x: number, y: number, height: number];

/** A table prints the same few glyphs on the same few spots again and again. */
const copies = new Map<string, string>();

/** One path with a copy of the glyph on each spot. */
export function place(glyph: string, spots: readonly Spot[]): string {
  return spots
    .map((spot) => {
      const key = spot.map(Math.round).join() + glyph;
      const copy = copies.get(key) ?? copyOf(glyph, spot);
      copies.set(key, copy);
      return copy;
    })
    .join('');
}

function copyOf(glyph: string, spot: Spot): string {
  const [x, y, height] = spot.map(Math.round);
  const moved = (length: string, by: number): number =>
    Math.round(by * 10 + (Number(length) * height) / 10) / 10;
  return glyph.replaceAll(
    /(-?\d+) (-?\d+)/g,
    (_, across: string, down: string) => `${moved(across, x)} ${moved(down, y)}`,
  );
}
