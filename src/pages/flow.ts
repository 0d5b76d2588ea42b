import { demand } from '../base/errors.ts';
import { sum } from '../base/lists.ts';
import { stack } from './block.ts';
import type { Block } from './block.ts';
import type { Page, Press } from './press.ts';

/** A strip across the page that needs some height, and can put more to use. */
export interface Strip {
  readonly least: number;
  readonly most: number;
  build(height: number): Block;
}

/** Strips under a heading, which is printed again wherever they run on to a new page. */
export interface Run {
  readonly heading: Block;
  readonly bookmark?: string;
  readonly strips: readonly Strip[];
  readonly gap: number;
}

const BETWEEN_RUNS = 7;

export function fixed(block: Block): Strip {
  return { least: block.height, most: block.height, build: () => block };
}

interface Part {
  readonly run: Run;
  readonly strips: Strip[];
  readonly isFirst: boolean;
}

/** Fills pages with runs, in order, and lets each page's strips grow into what is left. */
export function flow(press: Press, runs: readonly Run[]): Page[] {
  const pages: Part[][] = [[]];

  for (const run of runs) {
    run.strips.forEach((strip, index) => {
      const alone = { run, strips: [strip], isFirst: index === 0 };
      demand(
        leastHeight([alone]) <= press.height,
        `this is too tall for ${press.paper.name} paper; choose a larger one`,
      );
      const page = pages[pages.length - 1];
      const last = page.at(-1);
      const longer =
        last?.run === run
          ? page.with(-1, { ...last, strips: [...last.strips, strip] })
          : [...page, alone];
      if (leastHeight(longer) <= press.height) pages[pages.length - 1] = longer;
      else pages.push([alone]);
    });
  }
  return pages.filter(({ length }) => length > 0).map((parts) => fill(press, parts));
}

function leastHeight(parts: readonly Part[]): number {
  const heights = parts.map(
    ({ run, strips }) => run.heading.height + sum(strips.map(({ least }) => least + run.gap)),
  );
  return sum(heights) + BETWEEN_RUNS * (parts.length - 1);
}

function fill(press: Press, parts: readonly Part[]): Page {
  const give = sum(parts.flatMap(({ strips }) => strips.map(({ least, most }) => most - least)));
  const growth = Math.min(1, (press.height - leastHeight(parts)) / (give || 1));
  const blocks = parts.map(({ run, strips }) =>
    stack(
      [
        run.heading,
        ...strips.map((strip) => strip.build(strip.least + growth * (strip.most - strip.least))),
      ],
      run.gap,
    ),
  );
  const bookmarks = parts.flatMap(({ run, isFirst }) =>
    isFirst && run.bookmark ? [run.bookmark] : [],
  );
  return { body: stack(blocks, BETWEEN_RUNS), bookmarks };
}
