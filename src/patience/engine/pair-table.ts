import { FACE_COUNT, KING, type Face, type Rank } from '../../core/cards.ts';
import type { Matching } from '../../rules/form.ts';

const ROW = 64;
const PAGE = FACE_COUNT * ROW;

/** Which card fits on which under one rule, looked up instead of worked out. */
export class PairTable {
  /** For each lower face, the faces that can fit on it in some position. */
  readonly followers: readonly (readonly Face[])[];
  private readonly fits: Uint8Array;
  /** Under `carry= base` there is a page for each base rank. */
  private readonly pageStride: number;

  constructor(rule: Matching, ranks: readonly Rank[], faces: readonly Face[]) {
    const bases = rule.readsBase ? [0, ...ranks] : [0];
    this.pageStride = rule.readsBase ? PAGE : 0;
    this.fits = new Uint8Array(PAGE + KING * this.pageStride);
    const followers = Array.from({ length: FACE_COUNT }, (): Face[] => []);
    for (const lower of faces) {
      for (const upper of faces) {
        let ever = 0;
        for (const base of bases) {
          ever |= this.fits[base * PAGE + lower * ROW + upper] = rule.fit(base, lower, upper);
        }
        if (ever !== 0) followers[lower].push(upper);
      }
    }
    this.followers = followers;
  }

  followersUnder(base: Rank, lower: Face): Face[] {
    return this.followers[lower].filter((upper) => this.fit(base, lower, upper) !== 0);
  }

  /** Whether building always comes to an end, since no card can follow itself however many lie between. */
  ends(base: Rank): boolean {
    let tops = this.followers.map((_, face) => face);
    for (let height = 0; height < FACE_COUNT && tops.length > 0; height++) {
      tops = [...new Set(tops.flatMap((top) => this.followersUnder(base, top)))];
    }
    return tops.length === 0;
  }

  /** The conditions on which `upper` fits on `lower`, or 0. */
  fit(base: Rank, lower: Face, upper: Face): number {
    return this.fits[base * this.pageStride + lower * ROW + upper];
  }
}
