import { describe, expect, it } from 'vitest';
import { range } from '../../src/base/lists.ts';
import { Pyramid } from '../../src/boards/pyramid.ts';
import { after, legalMoves, winnerOf } from '../../src/engine/play.ts';
import { rivalOf, type Player } from '../../src/engine/state.ts';
import { planKeeping, totalOf, waysToKeep, type Plan } from '../../src/games/black-hole/holes.ts';
import { blackHole } from '../../src/games/black-hole/index.ts';
import type { BlackHole } from '../../src/games/black-hole/rules.ts';
import { diagramOf } from '../../src/games/position.ts';
import { puzzleOfCode } from '../../src/puzzles/proving.ts';
import { reportPuzzle } from '../../src/reports/puzzles.ts';
import { catalogue, playRandomly, position, state } from '../support/games.ts';
import { expectPlainSearchAgrees } from '../support/shortcuts.ts';

const forThree = (rest: object) => ({
  game: 'black-hole',
  options: { players: 3, levels: 4 },
  ...rest,
});

/** Plays in every way that the words of a plan allow, and checks the sums at the end. */
function alwaysHolds(game: BlackHole, you: Player, plan: Plan): boolean {
  const holeIn = (circle: number) => plan.holes.find((hole) => hole.circle === circle);
  if (game.isOver()) {
    const [hole, sums] = [holeIn(game.hole()), game.scores()];
    return !!hole && sums[you - 1] <= totalOf(hole.own) && sums[2 - you] >= totalOf(hole.other);
  }
  const all = legalMoves(game);
  const unlettered = all.filter((circle) => !holeIn(circle));
  const yours = unlettered.length > 0 ? unlettered : all.filter((at) => !plan.kept.includes(at));
  const moves = game.toMove === you ? yours : all;
  return (
    moves.length > 0 &&
    moves.every((move) => after(game, [move], () => alwaysHolds(game, you, plan)))
  );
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
});

describe('the ideas of black-hole', () => {
  it.each([
    ['AFPF-MPQH-YPVY-853X', 'last-two', 'At P: you 2+3+7=12, Box 4+5+(7)=16.'],
    ['5KQJ-4JVX-WCWQ-5N3X', 'bad-hole+last-two', 'would lose: you 1+2+6=9, Box 2.'],
    ['YDA3M-VHQPW-VCD52', 'spare-hole', 'you have 1+6=7, less than Line’s 2+6=8.'],
    ['DRAKW-E4EJH-F2E6D', 'spare-hole', 'counts at P, but a later number here would be bigger'],
    ['5A757-XT79R-7QY2', 'keep-out+spare-hole', 'counts only at R, and stays away from P and Q'],
    ['AAAJT-69HFT-VD7YM', 'keep-out+spare-hole', '3+4+(7)=14, less than Line’s 5+6+(7)=18.'],
  ])('explain %s with %s, and write the sums out', (code, ideas, words) => {
    const report = reportPuzzle(catalogue, puzzleOfCode(code));
    expect([report.complete, report.ideas.join('+')]).toEqual([true, ideas]);
    expect(report.explanation).toContain(words);
  });

  it('give plans whose sums hold in every game that follows them', () => {
    const keptCounts = new Set<number>();
    for (const seed of range(40)) {
      const game = state<BlackHole>({ game: 'black-hole', options: { levels: 5 } });
      for (const move of playRandomly(game, seed).slice(-5).toReversed()) {
        game.unmake(move);
        const you = rivalOf(game.toMove);
        for (const kept of [[], ...waysToKeep(game, you)]) {
          const plan = planKeeping(game, you, kept);
          if (!plan) continue;
          keptCounts.add(kept.length);
          expect(alwaysHolds(game, you, plan)).toBe(true);
        }
      }
    }
    expect(keptCounts).toEqual(new Set([0, 1, 2]));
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
