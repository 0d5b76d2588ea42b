import { describe, expect, it } from 'vitest';
import { range, sum } from '../../src/base/lists.ts';
import { Random } from '../../src/base/random.ts';
import { analyze } from '../../src/engine/analysis.ts';
import { after, along } from '../../src/engine/play.ts';
import { Solver } from '../../src/engine/solver.ts';
import { rivalOf, signOf } from '../../src/engine/state.ts';
import { playOut } from '../../src/engine/test-player.ts';
import {
  boundsOf,
  ChainTable,
  lowerOf,
  upperOf,
} from '../../src/games/dots-and-boxes/chain-table.ts';
import { onOffer } from '../../src/games/dots-and-boxes/endgame.ts';
import { dotsAndBoxes } from '../../src/games/dots-and-boxes/index.ts';
import type { DotsAndBoxes } from '../../src/games/dots-and-boxes/rules.ts';
import { readMove } from '../../src/games/kit/referee.ts';
import { diagramOf, stateOf } from '../../src/games/position.ts';
import { puzzleOfCode } from '../../src/puzzles/proving.ts';
import { arguedKey } from '../../src/puzzles/winning-move/grading.ts';
import { reportPuzzle } from '../../src/reports/puzzles.ts';
import { found, catalogue, state, valueOf } from '../support/games.ts';

const at = (boxes: string, rest: object = {}) => ({
  game: 'dots-and-boxes',
  options: { boxes },
  ...rest,
});

const reportOf = (code: string) => reportPuzzle(catalogue, puzzleOfCode(code));

/** For each subset of `lines` that is still to be drawn, what the mover gains, trying every line. */
function gains(game: DotsAndBoxes, lines: number[]) {
  const needs = game.lines.sidesOf.map((sides) =>
    sum(lines.map((line, bit) => (sides.includes(line) ? 1 << bit : 0))),
  );
  const beside = lines.map((line) => game.lines.boxesOf[line].map((box) => needs[box]));
  const gain = new Int8Array(2 ** lines.length).fill(-99, 1);
  for (let set = 1; set < gain.length; set++) {
    for (let bit = 0; bit < lines.length; bit++) {
      const rest = set & ~(1 << bit);
      if (rest === set) continue;
      let closed = 0;
      for (const need of beside[bit]) if ((need & rest) === 0) closed++;
      gain[set] = Math.max(gain[set], closed > 0 ? closed + gain[rest] : -gain[rest]);
    }
  }
  return gain;
}

describe('dots-and-boxes', () => {
  it.each([
    ['2x2', 2],
    ['2x3', -2],
    ['3x3', -3],
  ])('gives the published margin on %s', (boxes, margin) => {
    expect(valueOf(at(boxes))).toBe(margin);
  });

  it('gives two boxes and one more move for one line', () => {
    const game = state(at('3x1', { moves: 'a1-b1 b1-c1 a2-b2 b2-c2 a1-a2 c1-c2 b2-b1' }));
    expect([game.scores?.(), game.toMove]).toEqual([[2, 0], 1]);
  });

  it.each(['4x3', '4x4', '7x2'])('loses nothing by its shortcuts in chains on %s', (boxes) => {
    const wrong: string[] = [];
    for (const seed of range(12)) {
      const game = state<DotsAndBoxes>(at(boxes));
      // Lines on the edge come early, which makes for loops.
      const appeal = (line: number) =>
        dotsAndBoxes.puzzles.appeal(game, line) - (seed % 3) * game.lines.boxesOf[line].length;
      const random = new Random('chains', seed);
      const lines = playOut(game, appeal, random).slice(-16).toReversed();
      for (const line of lines) game.unmake(line);
      const [gain, solver] = [gains(game, lines), new Solver(game)];
      for (const count of range(40)) {
        const drawn = random.shuffled(lines).slice(0, count % 8);
        const set = sum(lines.map((line, bit) => (drawn.includes(line) ? 0 : 1 << bit)));
        after(game, drawn, () => {
          const expected = signOf(game.toMove) * game.banked() + gain[set];
          if (solver.value(game.toMove) !== expected) wrong.push(diagramOf(dotsAndBoxes, game));
        });
      }
    }
    expect(wrong).toEqual([]);
  });

  it('searches two positions as one when their chains are alike, however they lie', () => {
    const game = state<DotsAndBoxes>(at('3x2'));
    const solver = new Solver(game);
    const cost = (move: string) => {
      const before = solver.nodes;
      solver.valueOf(readMove(dotsAndBoxes.notation, game, move));
      return solver.nodes - before;
    };
    expect(cost('a1-b1')).toBeGreaterThan(100);
    expect(cost('d2-d3')).toBeLessThan(10);
  });

  it('finds a best line among what it has already proved', () => {
    const game = state<DotsAndBoxes>(at('4x2'));
    const solver = new Solver(game);
    const value = solver.value(1);
    const { line } = analyze(game, { bestOnly: true, maxNodes: solver.nodes + 500 });
    expect(after(game, line, () => [game.isOver(), game.result()])).toEqual([true, value]);
  });

  it('forgets the cheapest entries when its table is full, and confuses none', () => {
    const table = new ChainTable(1000);
    const keyOf = (number: number) => Int32Array.of(number % 50, Math.floor(number / 50));
    const boundsFor = (number: number) => [(number % 400) - 400, number % 399];
    const isDear = (number: number) => number % 100 === 0;
    for (const number of range(2000)) {
      const [lower, upper] = boundsFor(number);
      table.set(keyOf(number), 2, boundsOf(lower, upper, isDear(number) ? 1e10 : 0));
    }
    const read = (number: number) =>
      [lowerOf, upperOf].map((boundOf) => boundOf(table.get(keyOf(number), 2), 400));
    const kept = range(2000).filter((number) => read(number)[1] < 400);
    expect(kept.map(read)).toEqual(kept.map(boundsFor));
    expect(kept.filter(isDear)).toHaveLength(20);
    expect(kept.length).toBeLessThan(500);
  });

  it('reads a diagram at any spacing, and refuses an impossible one', () => {
    const read = (diagram: string) => state(at('2x1', { diagram, toMove: 2 }));
    expect(read('+-+ +\n|a|\n+-+ +').scores?.()).toEqual([1, 0]);
    expect(() => read('+-+ +\n| |\n+-+ +')).toThrow(/closed, so it needs an A or a B/);
    expect(() => read('+-+ +\n|A\n+-+ +')).toThrow(/not four sides/);
    expect(() => read('+-+ +\n\n+-+ +')).toThrow(/player 1's turn/);
    expect(() => state(at('2x1', { diagram: '+-+ +\n|A|\n+-+ +' }))).toThrow(/add toMove/);
  });

  it('knows a position in a mirror', () => {
    const identity = (moves: string) => dotsAndBoxes.puzzles.identity(state(at('3x3', { moves })));
    expect(identity('a1-b1 b2-b3')).toBe(identity('d1-d2 b2-c2'));
    expect(identity('a1-b1 b2-b3')).not.toBe(identity('a1-b1 c2-c3'));
  });

  it('says when to stop taking, and why a safe line fails', () => {
    const { ideas, frames, complete, explanation } = reportOf('945E-J9NN-R8D');
    expect([complete, ideas, frames.length]).toEqual([true, ['sacrifice', 'double-cross'], 4]);
    const words = explanation.replaceAll('\u00A0', ' ');
    expect(words).toContain('Take 2, then stop');
    expect(words).toContain('If you take all 4, you must open the last chain, and lose.');
    expect(words).toContain('You: 2 + 3 = 5. B: 4.');
    expect(words).toContain('leave 2 of its 3: you get 1 + 4 = 5');
    expect(words).toMatch(/Why not a1-b1\? B draws d1-d2.*B gets 8 of the 9/);
  });

  it('says where taking a whole chain would only tie', () => {
    expect(reportOf('73CK2-97YQ-23P8').frames[2].caption).toMatch(/all 6.*only tie/);
  });

  it.each([
    ['3M79-DCQ5-EWNM', 'easy', 'the line that matters comes after a box is taken'],
    ['5CTH9-HW6XJ-5TFD', 'hard', 'it only hands boxes back twice'],
  ] as const)('does not set %s as %s, since %s', (code, level, _reason) => {
    const game = stateOf(puzzleOfCode(code).position) as DotsAndBoxes;
    expect(dotsAndBoxes.puzzles.suits?.(game, level)).toBe(false);
  });

  it('never calls it easy to hand boxes back, though an old code keeps its level', () => {
    const { position, line } = puzzleOfCode('F44R-M7FC-PYPV');
    const lesson = arguedKey(dotsAndBoxes, new Solver(stateOf(position)), line[0]);
    expect(lesson).toMatchObject({ level: 'medium', ideas: ['hand-back', 'must-open'] });
    expect(reportOf('F44R-M7FC-PYPV').difficulty).toBe('easy');
  });

  it('plays each ending out to the very sum that it gives', () => {
    const seen = new Set<string>();
    for (const seed of range(120)) {
      const game = state<DotsAndBoxes>(at(seed % 2 === 0 ? '3x3' : '4x3'));
      const appeal = (line: number) =>
        dotsAndBoxes.puzzles.appeal(game, line) - (seed % 3) * game.lines.boxesOf[line].length;
      const lines = playOut(game, appeal, new Random('endings', seed)).slice(-15).toReversed();
      const solver = new Solver(game);
      for (const line of lines) {
        game.unmake(line);
        const you = rivalOf(game.toMove);
        for (const ending of dotsAndBoxes.puzzles.endings.slice(1)) {
          const sight = ending.see(game, you);
          if (!sight) continue;
          seen.add(ending.name);
          expect(solver.value(you)).toBeGreaterThan(0);
          const moves = found(sight.sequel?.()).flatMap((aside) => aside.moves);
          expect(along(game, moves, (move) => game.isDrawn(move))).not.toContain(true);
          const total = after(
            game,
            moves,
            () => game.scores()[you - 1] + onOffer(game).boxes.length,
          );
          expect(total).toBe(sight.values.total);
        }
      }
    }
    expect(seen).toEqual(new Set(['must-open', 'swap', 'double-cross']));
  });
});
