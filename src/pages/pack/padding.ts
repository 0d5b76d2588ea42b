import { range } from '../../base/lists.ts';
import { sideOf } from '../layout/booklet.ts';

/** Spare pages: some `inside`, which go `before` the page with that index, and some at the end. */
export interface Padding {
  readonly before: number;
  readonly inside: number;
  readonly atEnd: number;
}

export interface Needs {
  readonly count: number;
  readonly least: number;
  readonly binding: keyof typeof MULTIPLES;
  /** The indexes of each puzzle's page and its answer's. */
  readonly apart: readonly (readonly [number, number])[];
  /** The indexes of the pages that spare ones look best in front of. */
  readonly openings: readonly number[];
  /** The indexes of the pages that must stay on the left, facing the next. */
  readonly leftHand?: readonly number[];
}

const MULTIPLES = { loose: 1, book: 2, booklet: 4 };

/** The fewest spare pages that suit the binding, and keep each answer from its puzzle. */
export function findPadding(needs: Needs): Padding {
  const { count, least, binding, apart, openings, leftHand = [] } = needs;
  const multiple = MULTIPLES[binding];
  const firstPuzzle = Math.min(...apart.map(([puzzle]) => puzzle));
  const places = [...openings, ...range(count).filter((index) => index > firstPuzzle), count];
  for (let total = Math.ceil(Math.max(count, least) / multiple) * multiple; ; total += multiple) {
    const spares = total - count;
    // One goes at the end if it can, so that the back cover shows no answers.
    const splits = [...range(spares).toReversed(), spares];
    for (const before of places) {
      for (const inside of splits) {
        const number = (index: number): number => 1 + index + (index >= before ? inside : 0);
        const meet = ([a, b]: readonly [number, number]): boolean =>
          sharePaper(number(a), number(b), binding === 'booklet' ? total : undefined);
        const facesNext = (index: number): boolean =>
          number(index) % 2 === 0 && number(index + 1) === number(index) + 1;
        if (!apart.some(meet) && leftHand.every(facesNext))
          return { before, inside, atEnd: spares - inside };
      }
    }
  }
}

/** Back to back, face to face, or on one folded sheet of a booklet with `folded` pages. */
function sharePaper(a: number, b: number, folded?: number): boolean {
  const sheetOf = (page: number): number => Math.ceil((folded ? sideOf(page, folded) : page) / 2);
  return Math.abs(a - b) < 2 || sheetOf(a) === sheetOf(b);
}
