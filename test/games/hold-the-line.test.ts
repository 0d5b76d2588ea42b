import { describe, expect, it } from 'vitest';
import type { Phrase } from '../../src/base/phrase.ts';
import { after, legalMoves, winnerOf } from '../../src/engine/play.ts';
import { Solver } from '../../src/engine/solver.ts';
import { holdTheLine } from '../../src/games/hold-the-line/index.ts';
import type { HoldTheLine } from '../../src/games/hold-the-line/rules.ts';
import { diagramOf, stateOf } from '../../src/games/position.ts';
import { winningMoves } from '../../src/puzzles/winning-move/grading.ts';
import { keyOf, position, samplePuzzles, state } from '../support/games.ts';
import { expectPlainSearchAgrees } from '../support/shortcuts.ts';

/** A puzzle for each idea. */
const IDEAS = {
  'dead-end': 'a1-a4 a4-d4 d4-b2 b2-d2',
  measure: 'a1-d4 a1-b1 d4-d2',
  wall: 'b1-b4 b1-d3 d3-c3',
  apart: 'a1-c1 c1-a3 a3-c3',
};

const play = (moves: string, size = '4x4') =>
  state<HoldTheLine>({ game: 'hold-the-line', options: { size }, moves });
const read = (diagram: string) => state<HoldTheLine>({ game: 'hold-the-line', diagram });

/** The dots where the line stops in some continuation from one of `ends`, found by playing. */
function stopsAhead(game: HoldTheLine, ends = game.endDots()): Set<string> {
  const stops = legalMoves(game).flatMap((stretch) => {
    const [from, to] = game.segments.dots(stretch);
    if (!ends.includes(from) || !game.grid.around(from).includes(to)) return [];
    return [game.grid.name(to), ...after(game, [stretch], () => stopsAhead(game, [to]))];
  });
  return new Set(stops);
}

describe('hold-the-line', () => {
  it('has 76 openings on 4x4, and the first player wins with 24 of them', () => {
    const game = play('');
    expect(legalMoves(game)).toHaveLength(76);
    expect(winningMoves(new Solver(game))).toHaveLength(24);
  });

  it.each([
    ['a1-b3', /across, down or at 45°/],
    ['a1-c2', /across, down or at 45°/],
    ['a1-c1 b1-b2', /starts at an end of the line, a1 or c1/],
    ['a1-c1 c1-c2 c2-b1', /already used b1/],
    ['b1-b3 b3-a2 a2-c2', /already used b2/],
    ['a1-b2 b2-a2 a2-b1', /would cross a1-b2/],
  ])('refuses %s', (moves, reason) => {
    expect(() => play(moves)).toThrow(reason);
  });

  it('takes the opening in either direction, and may go straight on', () => {
    expect(play('b2-a1 b2-d4').key()).toEqual(play('a1-d4').key());
  });

  it('is lost by the last stretch', () => {
    expect(winnerOf(play('a1-b1 b1-b2 b2-a2', '2x2'))).toBe(2);
    expect(play('a1-b2 b2-b1', '2x2').isOver()).toBe(false);
  });

  it('marks the two ends in its diagram', () => {
    expect(diagramOf(holdTheLine, play('a1-c1 c1-b2', '3x2')).split('\n')).toEqual([
      '     a   b   c',
      ' 1   @---+---+',
      '           /',
      ' 2   .   @   .',
      'line: a1 c1 b2',
    ]);
  });

  it('reads the turn from the stops, and refuses an impossible line', () => {
    expect([read('line: a1 c1').toMove, read('line: a1-b1-c1').toMove]).toEqual([2, 1]);
    expect(() => read('line: a1')).toThrow(/two at least/);
    expect(() => read('line: a1 b2 a2 b1')).toThrow(/a2-b1: it would cross/);
    expect(() => read('line: a1 b1 a1')).toThrow(/already used a1/);
    expect(() => read('@ . . .\nline: a1 b1')).toThrow(/picture disagrees/);
  });

  it('knows a line in a mirror, however it was drawn', () => {
    const identity = (moves: string) => holdTheLine.puzzles.identity(play(moves));
    expect(identity('a1-c1 c1-c2')).toBe(identity('b1-b2 b1-c1 c1-d1'));
    expect(identity('a1-c1 c1-c2')).not.toBe(identity('a1-c1 a1-a2'));
  });

  it('says in a key only what playing on bears out', () => {
    const chosen = Object.values(IDEAS).map((moves) =>
      keyOf(position({ game: 'hold-the-line', moves })),
    );
    expect(chosen.map(({ idea }) => idea)).toEqual(Object.keys(IDEAS));
    for (const key of [...chosen, ...samplePuzzles(holdTheLine).map((puzzle) => puzzle.key)]) {
      const game = stateOf(key.position) as HoldTheLine;
      const before = stopsAhead(game);
      game.make(key.winners[0]);
      const left = stopsAhead(game);
      const rooms = game.endDots().map((end) => [...stopsAhead(game, [end])].toSorted().join());
      const endNames = game.endDots().map((end) => game.grid.name(end));
      const { rest, ...said } = (key.reasons ?? {}) as Record<string, string[]> & {
        rest: Phrase;
      };
      const claims: Record<string, () => boolean> = {
        wall: () => said.lost.every((dot) => before.has(dot) && !left.has(dot)),
        'dead-end': () => rooms[endNames.indexOf(said.stuck[0])] === '',
        apart: () =>
          [said.one, said.other].every((room, end) => room.toSorted().join() === rooms[end]),
        measure: () => before.size - left.size === said.taken.length,
      };
      expect(claims[String(key.idea)](), `${key.idea}`).toBe(true);

      const safe = legalMoves(game).filter((move) => !after(game, [move], () => game.isOver()));
      expect(rest.name === 'no-safe').toBe(safe.length === 0);
      expect(rest.values.count).toBe(rest.name === 'few-safe' ? safe.length : left.size);
    }
  });
});

describe('the search of hold the line', () => {
  it('forgets nothing that a plain search needs', () => {
    expectPlainSearchAgrees(holdTheLine, { size: '4x4' }, 12, 4000);
    expectPlainSearchAgrees(holdTheLine, { size: '8x4' }, 6, 3000);
  });
});
