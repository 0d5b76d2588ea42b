import { demand } from '../../base/errors.ts';
import type { Graph } from '../../boards/graph.ts';
import type { TypedDiagram } from './diagram.ts';
import { readNumbered } from './notation.ts';
import { numbered } from './regions.ts';

/** A line for each region: its number, its mark in brackets, and its neighbors. */
export function regionRows(neighbors: Graph, mark: (region: number) => string): string[] {
  return neighbors.map((others, region) => {
    const nextTo = others.length > 0 ? `  next to ${numbered(others).join(' ')}` : '';
    return `${`${region + 1}`.padStart(3)} [${mark(region) || ' '}]${nextTo}`;
  });
}

/** The mark in each region, in upper case; '' where there is none or the line is left out. */
export function readRegionRows(
  count: number,
  typed: TypedDiagram,
  marks: readonly string[],
): string[] {
  const found = new Map<number, string>();
  for (const row of typed.rows) {
    const [, number, inBrackets] = /^\s*(\d+)\s*\[([^\]]*)\]/.exec(row) ?? [];
    demand(number, `"${row.trim()}" should look like "3 [${marks[0]}]"`);
    const mark = inBrackets.trim().toUpperCase();
    demand(
      mark === '' || marks.includes(mark),
      `${number} has "${mark}"; use ${marks.join(' or ')}`,
    );
    const region = readNumbered(number, count, 'space');
    demand(!found.has(region), `${number} is listed twice`);
    found.set(region, mark);
  }
  return Array.from({ length: count }, (_, region) => found.get(region) ?? '');
}
