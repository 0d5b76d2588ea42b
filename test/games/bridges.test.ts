import { describe, expect, it } from 'vitest';
import { range } from '../../src/base/lists.ts';
import { bestLine } from '../../src/engine/analysis.ts';
import { after, legalMoves, winnerOf } from '../../src/engine/play.ts';
import { Solver } from '../../src/engine/solver.ts';
import { footbridge } from '../../src/games/bridges/footbridge.ts';
import { bridges } from '../../src/games/bridges/index.ts';
import { sectionsOf, type Bridges } from '../../src/games/bridges/rules.ts';
import { regionOf } from '../../src/games/kit/region-view.ts';
import { startOf, stateOf } from '../../src/games/position.ts';
import { winningMoves } from '../../src/puzzles/winning-move/grading.ts';
import { edges, type Point, type Polygon } from '../../src/scene/geometry.ts';
import { flatten } from '../../src/scene/shapes.ts';
import { samplePuzzles, setupOf, state } from '../support/games.ts';
import { onLattices } from '../support/lattices.ts';
import { expectPlainSearchAgrees } from '../support/shortcuts.ts';

/** Sections in a row, each next to the one before and the one after. */
function strip(length: number) {
  const around = (n: number) => [n - 1, n + 1].filter((other) => other >= 1 && other <= length);
  return { neighbors: Object.fromEntries(range(length).map((n) => [n + 1, around(n + 1)])) };
}

const onStrip = (length: number, played: object) =>
  state<Bridges>({ game: 'bridges', board: strip(length), ...played });
const written = (game: Bridges) =>
  legalMoves(game).map((move) => bridges.notation.write(game, move));

function isInside([x, y]: Point, outline: Polygon) {
  const crossed = edges(outline).filter(
    ([a, b]) => a[1] > y !== b[1] > y && x < a[0] + ((b[0] - a[0]) * (y - a[1])) / (b[1] - a[1]),
  );
  return crossed.length % 2 === 1;
}

/** How many more bridges each way of playing on would build. */
function lengths(game: Bridges): number[] {
  if (game.isOver()) return [0];
  const all = legalMoves(game).flatMap((move) => after(game, [move], () => lengths(game)));
  return [...new Set(all)].map((count) => count + 1);
}

function canAlwaysLeave(game: Bridges, isWanted: (counts: number[]) => boolean) {
  return legalMoves(game).every((reply) =>
    after(game, [reply], () =>
      legalMoves(game).some((move) => after(game, [move], () => isWanted(lengths(game)))),
    ),
  );
}

/** The name of the idea for a position with one winning move, and whether what it says is so. */
function checkIdea(game: Bridges): [string | undefined, boolean] {
  const solver = new Solver(game);
  const [answer] = winningMoves(solver);
  const idea = bridges.puzzles.explain({ state: game, answer, line: bestLine(solver), solver });
  const { count, most = 0, more } = idea?.values ?? {};
  return after(game, [answer], () => {
    const counts = lengths(game);
    const claims: Record<string, () => boolean> = {
      'no-room': () => game.isOver(),
      patches: () => counts.length === 1 && counts[0] === count && count % 2 === 0,
      'two-more': () => canAlwaysLeave(game, ([left]) => left === 0),
      cut: () => canAlwaysLeave(game, (left) => left.length === 1 && left[0] % 2 === 0),
      even: () => Number(more) % 2 === 0 && counts.includes(Number(more)),
    };
    return [idea?.name, Math.max(...counts) <= Number(most) && claims[idea?.name ?? '']()];
  });
}

describe('bridges', () => {
  it('counts each middle as another move, even when the ends are neighbors', () => {
    const board = { neighbors: { 1: [2, 3], 2: [1, 3], 3: [1, 2] } };
    expect(written(state({ game: 'bridges', board, moves: [] }))).toEqual([
      '1-2-3',
      '1-3-2',
      '2-1-3',
    ]);
  });

  it('uses up all three sections, and gives the game to the last builder', () => {
    expect(written(onStrip(7, { moves: '3-2-1' }))).toEqual(['4-5-6', '5-6-7']);
    expect(winnerOf(onStrip(7, { moves: '3-4-5' }))).toBe(1);
    expect(winnerOf(onStrip(7, { moves: '1-2-3 5-6-7' }))).toBe(2);
  });

  it.each([
    ['1-2-4', 'section 4 is not a neighbor of the middle section, 2'],
    ['1-2-1', 'three different sections'],
    ['1-2-3 3-4-5', 'section 3 is already used'],
    ['6-7-8', 'there is no section 8'],
  ])('refuses %s', (moves, reason) => {
    expect(() => onStrip(7, { moves })).toThrow(reason);
  });

  it('reads a diagram from its list of bridges alone', () => {
    expect(written(onStrip(7, { diagram: 'bridges: 2-3-4' }))).toEqual(['5-6-7']);
  });

  it.each([
    ['bridges: 1-2-3 3-4-5', 'section 3 is already used'],
    ['1 [#]\n2 [#]\nbridges: 1-2-3', 'whether section 3 is used'],
    ['1 [#]\n2 [#]\n3 [#]', 'whether section 1 is used'],
  ])('refuses the diagram %j', (diagram, reason) => {
    expect(() => onStrip(7, { diagram })).toThrow(reason);
  });

  it('takes the same bridges in another order for the same puzzle', () => {
    const identity = (moves: string) => bridges.puzzles.identity(onStrip(9, { moves }));
    expect(identity('1-2-3 5-6-7')).toBe(identity('7-6-5 1-2-3'));
    expect(identity('1-2-3 5-6-7')).not.toBe(identity('1-2-3 6-7-8'));
  });

  it.each([12, 18, 45])(
    'draws every bridge inside its own sections on an island of %i',
    (sections) => {
      const game = startOf(setupOf(bridges, { sections }, 'spans')) as Bridges;
      const strays = legalMoves(game).filter((move) => {
        const [end, middle, otherEnd] = sectionsOf(move).map((section) =>
          regionOf(game.board, section),
        );
        return footbridge(end, middle, otherEnd)
          .flatMap((shape) => (shape.kind === 'path' ? flatten(shape.steps) : []))
          .some(
            (point) => ![end, middle, otherEnd].some(({ outline }) => isInside(point, outline)),
          );
      });
      expect(strays.map((move) => bridges.notation.write(game, move))).toEqual([]);
    },
  );

  it.each([
    [7, 'no-room'],
    [9, 'patches'],
    [15, 'cut'],
    [23, 'even'],
  ])('explains a strip of %i with "%s"', (length, name) => {
    expect(checkIdea(onStrip(length, { moves: [] }))).toEqual([name, true]);
  });

  it('explains its puzzles truly', () => {
    for (const { position, key } of samplePuzzles(bridges)) {
      expect(checkIdea(stateOf(position) as Bridges)).toEqual([key.idea, true]);
    }
  });
});

describe('the search of bridges', () => {
  it('adds up patches as a plain search would', () => {
    expectPlainSearchAgrees(onLattices(bridges, '5x4'), {}, 6, 3000);
    expectPlainSearchAgrees(onLattices(bridges, '7x6'), {}, 6, 3000);
  });
});
