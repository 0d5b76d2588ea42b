import { describe, expect, it } from 'vitest';
import { range } from '../../src/base/lists.ts';
import { Pyramid } from '../../src/boards/pyramid.ts';
import { after, legalMoves, winnerOf } from '../../src/engine/play.ts';
import { blackHole } from '../../src/games/black-hole/index.ts';
import type { BlackHole } from '../../src/games/black-hole/rules.ts';
import { diagramOf, stateOf } from '../../src/games/position.ts';
import { playRandomly, position, samplePuzzles, state } from '../support/games.ts';
import { expectPlainSearchAgrees } from '../support/shortcuts.ts';

const forThree = (rest: object) => ({
  game: 'black-hole',
  options: { players: 3, levels: 4 },
  ...rest,
});

/** Plays a short ending in every way, and names the holes that never fail `you`. */
function holesThatAlwaysWin(game: BlackHole, you: number) {
  const holes = new Set<unknown>(game.emptyCircles().map((circle) => game.pyramid.name(circle)));
  const play = () => {
    if (game.isOver() && winnerOf(game) !== you) holes.delete(game.pyramid.name(game.hole()));
    for (const move of legalMoves(game)) after(game, [move], play);
  };
  play();
  return holes;
}

describe('black-hole', () => {
  it('has seven levels and the numbers 1 to 9 for three players', () => {
    const game = state<BlackHole>({ game: 'black-hole', options: { players: 3 } });
    const movers: number[] = [];
    playRandomly(game, 1, () => movers.push(game.toMove));
    expect([game.pyramid.levels, game.highest]).toEqual([7, 9]);
    expect(movers).toEqual(range(27).map((turn) => (turn % 3) + 1));
  });

  it('gives the lowest of three sums the game, and calls a shared lowest a draw', () => {
    const won = state(forThree({ moves: 'b2 a3 c4 d4 a2 a1 a4 c3 b4' }));
    expect([won.scores?.(), winnerOf(won)]).toEqual([[1, 6, 4], 1]);
    const drawn = state(forThree({ moves: 'a4 b4 a2 c4 d4 b2 a3 b3 c3' }));
    expect([drawn.scores?.(), winnerOf(drawn)]).toEqual([[0, 0, 3], null]);
  });

  it('reads back a diagram for three', () => {
    const diagram = diagramOf(blackHole, state(forThree({ moves: 'b2 a3 c4 d4' })));
    expect(state(forThree({ diagram })).toMove).toBe(2);
    expect(() => state(forThree({ diagram: diagram.replace('C1', 'C2') }))).toThrow(
      /C1 is missing/,
    );
  });

  it('refuses a pyramid that cannot be shared, and names those that can', () => {
    expect(() => position({ game: 'black-hole', options: { levels: 7 } })).toThrow(
      /use levels 2, 5, 6, 9/,
    );
  });

  it('has six symmetries, each of which keeps neighbors together', () => {
    const { neighbors } = new Pyramid(5);
    const symmetries = new Pyramid(5).symmetries();
    expect(new Set(symmetries.map(String)).size).toBe(6);
    for (const moved of symmetries) {
      expect(neighbors.map((others) => new Set(others.map((n) => moved[n])))).toEqual(
        moved.map((n) => new Set(neighbors[n])),
      );
    }
  });

  it('explains with sums and a hole that the game bears out', () => {
    for (const { key } of samplePuzzles(blackHole)) {
      const game = stateOf(key.position) as BlackHole;
      const [answer] = key.winners;
      const you = game.toMove;
      const sums = game.sumsAround(answer);
      const touches = game
        .emptyCircles()
        .filter((circle) => game.pyramid.neighbors[answer].includes(circle));
      const goodHoles = [key.reasons?.good ?? []].flat();
      const alwaysWins = after(game, [answer], () => holesThatAlwaysWin(game, you));
      for (const move of key.line) game.make(move);
      const holds: Record<string, boolean> = {
        plug: sums[you - 1] > sums[2 - you],
        'good-holes': goodHoles.every((circle) => alwaysWins.has(circle)),
        hide: touches.length === 0,
        'keep-away': !touches.includes(game.hole()),
        afford: touches.includes(game.hole()) && winnerOf(game) === you,
      };
      expect([holds[key.idea ?? ''], key.reasons?.hole]).toEqual([
        true,
        game.pyramid.name(game.hole()),
      ]);
    }
  });
});

describe('the shortcuts', () => {
  it.each([
    [{ levels: 5 }, 10, 3000],
    [{ levels: 6 }, 10, 3000],
  ])('change no value with %j', (options, games, nodes) => {
    expectPlainSearchAgrees(blackHole, options, games, nodes);
  });
});
