import { demand } from '../../base/errors.ts';
import { requireName } from '../../base/names.ts';
import { notice, setting } from '../../base/notice.ts';

export interface Paper {
  readonly name: string;
  readonly width: number;
  readonly height: number;
}

/** The edges that a printer may turn a sheet over on. */
export const FLIPS = ['short', 'long'] as const;

const INCH = 25.4;

const SIZES: Readonly<Record<string, readonly [number, number]>> = {
  letter: [8.5 * INCH, 11 * INCH],
  legal: [8.5 * INCH, 14 * INCH],
  'half-letter': [5.5 * INCH, 8.5 * INCH],
  '6x9': [6 * INCH, 9 * INCH],
  a3: [297, 420],
  a4: [210, 297],
  a5: [148, 210],
};

export const PAPER_NAMES = Object.keys(SIZES);

/** The regions whose printers hold Letter, as Unicode's CLDR lists them. */
const LETTER_REGIONS = 'BZ CA CL CO CR GT MX NI PA PH PR SV US VE'.split(' ');

export function paperNamed(typed: string): Paper {
  const name = requireName('paper', typed.replace('×', 'x'), PAPER_NAMES);
  const [width, height] = SIZES[name];
  return { name, width, height };
}

/** Below this width, a page has no room for a board. */
const NARROWEST_PAGE = 135;

/** A page of a booklet that is folded from this paper. */
export function halfOf({ name, width, height }: Paper): Paper {
  demand(
    height / 2 >= NARROWEST_PAGE,
    notice`${setting('booklet')} folds the paper in half, and half of ${name} is too small. Name the paper that is in the printer: a4 folds to a5, and letter to half-letter.`,
  );
  return { name: `half a sheet of ${name}`, width: height / 2, height: width };
}

export function paperFor(locale: string): Paper {
  const { region = '' } = new Intl.Locale(locale).maximize();
  return paperNamed(LETTER_REGIONS.includes(region) ? 'letter' : 'a4');
}
