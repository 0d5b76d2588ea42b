import { sum } from '../../base/lists.ts';
import { deferred, stack, tagged, type Block } from './block.ts';
import type { Page, PageContext } from './page-context.ts';

/** A strip across the page that needs some height, and can put more to use. */
export interface Strip {
  readonly least: number;
  readonly most: number;
  readonly anchors?: readonly string[];
  /** Called only when the page is drawn. */
  build(height: number): Block;
  /** The same content in smaller strips, for when it is taller than a page. */
  split?(): Strip[];
  /** The same content laid out more grandly, for when it has a page to itself. */
  enlarge?(): Strip[];
}

/** Strips under a heading, which is printed again wherever they run on to a new page. */
export interface Passage {
  readonly heading: Block;
  /** In place of the heading on later pages. */
  readonly laterHeading?: Block;
  /** Makes the strips the rows of a table, under this first row. */
  readonly tableHead?: Block;
  readonly bookmark?: string;
  readonly strips: readonly Strip[];
  readonly gap: number;
}

const BETWEEN_RUNS = 7;
const ABOVE_TABLE = 3;

export function fixed(block: Block, anchors?: readonly string[]): Strip {
  return { least: block.height, most: block.height, anchors, build: () => block };
}

/** As much of a run as is on one page. */
interface Part {
  readonly run: Passage;
  readonly strips: readonly Strip[];
  readonly isFirst: boolean;
}

/** Fills pages with runs, in order, and lets each page's strips grow into what is left. */
export function flow(context: PageContext, runs: readonly Passage[]): Page[] {
  const pages: Part[][] = [[]];
  const fits = (parts: readonly Part[]): boolean => leastHeight(parts) <= context.height;
  const place = (part: Part): void => {
    const page = pages[pages.length - 1];
    const last = page.at(-1);
    const longer =
      last?.run === part.run
        ? page.with(-1, { ...last, strips: [...last.strips, ...part.strips] })
        : [...page, part];
    if (fits(longer)) pages[pages.length - 1] = longer;
    else if (fits([part])) pages.push([part]);
    else throw context.tooLarge(`a part of "${part.run.bookmark ?? 'the page'}"`);
  };

  for (const run of runs) {
    const whole = (strip: Strip): Strip[] =>
      !strip.split || fits([{ run, strips: [strip], isFirst: false }]) ? [strip] : strip.split();
    const parts = run.strips
      .flatMap(whole)
      .map((strip, index) => ({ run, strips: [strip], isFirst: index === 0 }));
    // A long heading goes by itself if it leaves no room for the first strip.
    if (parts.length > 0 && !fits([parts[0]])) {
      parts.splice(0, 1, { run, strips: [], isFirst: true }, { ...parts[0], isFirst: false });
    }
    parts.forEach(place);
  }
  return pages
    .filter(({ length }) => length > 0)
    .map((parts) => {
      const enlarged = enlargedIfAlone(parts);
      return fill(context, enlarged && fits(enlarged) ? enlarged : parts);
    });
}

function enlargedIfAlone([part, ...others]: readonly Part[]): Part[] | undefined {
  const isAlone = others.length === 0 && part.strips.length === 1;
  const strips = isAlone ? part.strips[0].enlarge?.() : undefined;
  return strips && [{ ...part, strips }];
}

/** How much of a page a run leaves over; less than nothing if it needs more than one. */
export const roomLeft = (context: PageContext, run: Passage): number =>
  context.height - leastHeight([{ run, strips: run.strips, isFirst: true }]);

const headingOf = ({ run, isFirst }: Part): Block =>
  isFirst ? run.heading : (run.laterHeading ?? run.heading);

function leastHeight(parts: readonly Part[]): number {
  const heights = parts.map((part) => {
    const { gap, tableHead } = part.run;
    const above = headingOf(part).height + (tableHead ? ABOVE_TABLE + tableHead.height : 0);
    return above + sum(part.strips.map(({ least }) => least + gap));
  });
  return sum(heights) + BETWEEN_RUNS * (parts.length - 1);
}

function fill(context: PageContext, parts: readonly Part[]): Page {
  const strips = parts.flatMap((part) => part.strips);
  const give = sum(strips.map(({ least, most }) => most - least));
  const growth = Math.min(1, (context.height - leastHeight(parts)) / (give || 1));
  const blocks = parts.map((part) => {
    const { gap, tableHead } = part.run;
    const built = part.strips.map((strip) => {
      const height = strip.least + growth * (strip.most - strip.least);
      return deferred(context.width, height, () => strip.build(height));
    });
    if (!tableHead) return stack([headingOf(part), ...built], gap);
    return stack(
      [headingOf(part), tagged('table', stack([tableHead, ...built], gap))],
      ABOVE_TABLE,
    );
  });
  return {
    body: stack(blocks, BETWEEN_RUNS),
    bookmarks: parts.flatMap(({ run, isFirst }) => (isFirst && run.bookmark ? [run.bookmark] : [])),
    anchors: strips.flatMap(({ anchors = [] }) => anchors),
  };
}

export const atItsLeast = (strip: Strip): Block => strip.build(strip.least);
