import { describe, expect, it } from 'vitest';
import { range } from '../../src/base/lists.ts';
import { after, legalMoves } from '../../src/engine/play.ts';
import { Solver } from '../../src/engine/solver.ts';
import { dotsAndBoxes } from '../../src/games/dots-and-boxes/index.ts';
import type { DotsAndBoxes } from '../../src/games/dots-and-boxes/rules.ts';
import { stateOf } from '../../src/games/position.ts';
import { playRandomly, samplePuzzles, state, valueOf } from '../support/games.ts';

const at = (boxes: string, rest: object = {}) => ({
  game: 'dots-and-boxes',
  options: { boxes },
  ...rest,
});

/** What the player to move gains from here on, trying every line. It depends on the lines alone. */
function gain(game: DotsAndBoxes, known: Map<number, number>): number {
  const [drawn] = game.key();
  if (game.isOver() || known.has(drawn)) return known.get(drawn) ?? 0;
  const [mover, before] = [game.toMove, game.banked()];
  const gains = legalMoves(game).map((line) =>
    after(
      game,
      [line],
      () => Math.abs(game.banked() - before) + (game.toMove === mover ? 1 : -1) * gain(game, known),
    ),
  );
  known.set(drawn, Math.max(...gains));
  return Math.max(...gains);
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

  it('loses nothing by its shortcuts in chains and loops', () => {
    const known = new Map<number, number>();
    for (const seed of range(120)) {
      const game = state<DotsAndBoxes>(at('4x3'));
      for (const move of playRandomly(game, seed).slice(-11).toReversed()) game.unmake(move);
      const lead = game.toMove === 1 ? game.banked() : -game.banked();
      expect(new Solver(game).value(game.toMove)).toBe(lead + gain(game, known) + 0);
    }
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

  it('says truly whether the answer takes, declines, gives or is safe', () => {
    for (const { key } of samplePuzzles(dotsAndBoxes)) {
      const game = stateOf(key.position) as DotsAndBoxes;
      const you = game.toMove;
      const wasOffered = game.sides.includes(3);
      const hadSafeLine = legalMoves(game).some((line) =>
        after(game, [line], () => game.toMove !== you && !game.sides.includes(3)),
      );
      game.make(key.winners[0]);
      const facts: [boolean, string[]][] = [
        [game.toMove === you, ['take']],
        [wasOffered, ['decline']],
        [!game.sides.includes(3), ['safe-line']],
        [hadSafeLine, ['sacrifice']],
        [true, ['give', 'split-pair']],
      ];
      expect(facts.find(([holds]) => holds)?.[1]).toContain(key.idea);
    }
  });
});
