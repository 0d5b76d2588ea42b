import { sum } from '../../base/lists.ts';
import type { RichText } from '../../base/phrase.ts';
import type { Role } from '../../scene/scene.ts';
import { rectangle } from '../../scene/shapes.ts';
import { decoration, inBox, layered, row, space, stack, tagged, type Block } from './block.ts';
import { atItsLeast, type Strip } from './flow.ts';
import type { PageContext } from './page-context.ts';
import { ACCENT, type SizeName } from './style.ts';

const PADDING = [1.6, 0.9] as const;
const RULE = { width: 0.75 };

/** Words, or something drawn to fit the width that it is given. */
export type Cell = string | RichText | ((width: number) => Block);

/** Ruled rows. The first cell of each names it. */
export class Table {
  private readonly widths: readonly number[];

  /**
   * The columns divide `width` in proportion to `shares`, but that each is wide enough for the words
   * of `sample`, whose first row is the head.
   */
  constructor(
    private readonly context: PageContext,
    width: number,
    shares: readonly number[],
    private readonly size: SizeName | number = 'body',
    sample: readonly (readonly (string | RichText)[])[] = [],
  ) {
    const needs = shares.map((_, column) => {
      const words = sample.map((cells, n) =>
        context.type.narrowest(cells[column] ?? '', size, n === 0),
      );
      return Math.max(0, ...words) + 2 * PADDING[0];
    });
    const fair = shares.map((share) => (width * share) / sum(shares));
    const spare = fair.map((own, column) => Math.max(0, own - needs[column]));
    const left = width - sum(needs);
    this.widths =
      left > 0 ? needs.map((need, column) => need + (left * spare[column]) / sum(spare)) : fair;
  }

  head(cells: readonly Cell[]): Block {
    const contents = this.contents(cells, true);
    return this.ruled(contents, heightOf(contents), true);
  }

  /** A row that is `least` high or more, and may grow by `give`. */
  row(cells: readonly Cell[], least = 0, give = 0): Strip {
    const contents = this.contents(cells, false);
    const height = Math.max(least, heightOf(contents));
    return { least: height, most: height + give, build: (at) => this.ruled(contents, at, false) };
  }

  whole(head: readonly Cell[], rows: readonly (readonly Cell[])[]): Block {
    const strips = rows.map((cells) => this.row(cells));
    return tagged('table', stack([this.head(head), ...strips.map(atItsLeast)]));
  }

  private contents(cells: readonly Cell[], bold: boolean): Block[] {
    return cells.map((cell, column) => {
      const width = this.widths[column] - 2 * PADDING[0];
      if (typeof cell === 'function') return cell(width);
      return cell === ''
        ? space(0, 0)
        : this.context.type.text(cell, { size: this.size, bold, width });
    });
  }

  private ruled(contents: readonly Block[], height: number, isHead: boolean): Block {
    const cells = contents.map((content, column) => {
      const width = this.widths[column];
      const role: Role = isHead ? 'column-head' : column === 0 ? 'row-head' : 'cell';
      const paint = { stroke: RULE, wash: isHead ? ACCENT : undefined } as const;
      const frame = decoration(width, height, [rectangle({ x: 0, y: 0, width, height }, paint)]);
      const padded = inBox(inBox(content, width - 2 * PADDING[0], height, 0), width, height);
      return tagged(role, layered(frame, padded));
    });
    return tagged('table-row', row(cells));
  }
}

const heightOf = (contents: readonly Block[]): number =>
  Math.max(...contents.map(({ height }) => height)) + 2 * PADDING[1];
