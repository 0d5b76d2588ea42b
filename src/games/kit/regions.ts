import { demand, UserError } from '../../base/errors.ts';
import { range } from '../../base/lists.ts';
import type { Graph } from '../../boards/graph.ts';
import {
  generateBoard,
  rebuildBoard,
  SEED_LIMIT,
  type RegionBoard,
} from '../../boards/regions/region-board.ts';
import type { RegionGenerator } from '../../boards/regions/sketch.ts';
import type { BoardData, BoardSource } from '../game.ts';

const MOST_TYPED_REGIONS = 120;

/** Boards from `generator`, with as many regions as the option `name` says. */
export function regionBoards<Name extends string>(
  generator: RegionGenerator,
  name: Name,
): BoardSource<Record<Name, number>, RegionBoard> {
  const rebuild = (version: number, count: number, seed: number): RegionBoard => {
    demand(version === generator.version, `this release cannot draw version ${version} boards`);
    const [least, most] = generator.range;
    const board = count >= least && count <= most && rebuildBoard(generator, count, seed);
    demand(board, `seed ${seed} gives no ${generator.name} of ${count} ${name}`);
    return board;
  };
  return {
    hasRegions: true,
    generate: (options, random, index) => generateBoard(generator, options[name], index, random),
    optionsOf: ({ neighbors }) => ({ [name]: neighbors.length }) as Record<Name, number>,

    read(data, options) {
      const typed = data.neighbors && readNeighbors(data.neighbors);
      if (data.seed === undefined) {
        demand(typed, 'it needs "neighbors", such as { 1: [2], 2: [1, 3], 3: [2] }');
        return { neighbors: typed };
      }
      demand(
        (data.generator ?? generator.name) === generator.name,
        `it is not a ${generator.name}`,
      );
      const board = rebuild(data.version ?? 1, typed?.length ?? options[name], data.seed);
      demand(
        !typed || JSON.stringify(typed) === JSON.stringify(board.neighbors),
        `its neighbors are not those that seed ${data.seed} draws; remove "seed" to use your own`,
      );
      return board;
    },

    write({ neighbors, drawn }): BoardData {
      const numbered = neighbors.map(
        (others, region) => [region + 1, others.map((n) => n + 1)] as const,
      );
      const recipe = drawn && {
        generator: generator.name,
        version: generator.version,
        seed: drawn.seed,
      };
      return { neighbors: Object.fromEntries(numbered), ...recipe };
    },

    pack({ drawn }, digits) {
      if (!drawn || drawn.seed >= SEED_LIMIT) return false;
      digits.number(generator.version);
      digits.digit(drawn.seed, SEED_LIMIT);
      return true;
    },
    unpack: (digits, options) => rebuild(digits.number(), options[name], digits.digit(SEED_LIMIT)),
  };
}

function readNeighbors(typed: NonNullable<BoardData['neighbors']>): Graph {
  const count = Object.keys(typed).length;
  demand(count >= 1, '"neighbors" is empty');
  demand(count <= MOST_TYPED_REGIONS, `it has ${count} spaces; the limit is ${MOST_TYPED_REGIONS}`);
  const numbers = range(count).map((index) => index + 1);
  const missing = numbers.find((number) => !(number in typed));
  demand(!missing, `"neighbors" must list the spaces 1 to ${count}, but ${missing} is missing`);
  return numbers.map((number) => {
    for (const other of typed[number]) {
      demand(other !== number, `${number} is listed as its own neighbor`);
      demand(other in typed, `${number} lists ${other}, but the spaces run from 1 to ${count}`);
      if (typed[other].includes(number)) continue;
      throw new UserError(
        `${number} lists ${other} as a neighbor, but ${other} does not list ${number}`,
      );
    }
    return [...new Set(typed[number])].map((other) => other - 1).toSorted((a, b) => a - b);
  });
}

/** Regions as people number them, from 1. */
export const numbered = (regions: readonly number[]): number[] => regions.map((n) => n + 1);

/** No two generated boards are alike, so the board and its marks name a position. */
export function regionIdentity({ neighbors }: RegionBoard, marks: Int32Array): string {
  return `${neighbors.join(';')} ${marks.join()}`;
}
