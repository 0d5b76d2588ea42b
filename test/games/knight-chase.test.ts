import { describe, expect, it } from 'vitest';
import { range } from '../../src/base/lists.ts';
import type { Values } from '../../src/base/phrase.ts';
import { analyze, bestLine } from '../../src/engine/analysis.ts';
import { after, legalMoves, winnerOf, winsAtOnce } from '../../src/engine/play.ts';
import { Solver, withinLimit } from '../../src/engine/solver.ts';
import { rivalOf, type Player } from '../../src/engine/state.ts';
import { knightChase } from '../../src/games/knight-chase/index.ts';
import type { Knights } from '../../src/games/knight-chase/rules.ts';
import { winningMoves } from '../../src/puzzles/winning-move/grading.ts';
import { playRandomly, state } from '../support/games.ts';
import { expectPlainSearchAgrees } from '../support/shortcuts.ts';

const played = (moves: string, size = '4x4') =>
  state<Knights>({ game: 'knight-chase', options: { size }, moves });
const typed = (rows: string) =>
  state<Knights>({
    game: 'knight-chase',
    options: { size: '4x4' },
    diagram: rows.replaceAll(' ', '\n'),
  });
const names = (game: Knights, squares: number[]) => squares.map((square) => game.grid.name(square));

/** The mover's jumps after which the other knight captures. */
const capturable = (game: Knights) =>
  names(
    game,
    legalMoves(game).filter((square) =>
      after(game, [square], () => legalMoves(game).includes(square)),
    ),
  );

/** Every trail that a knight could take if the other stood still. */
function trails(game: Knights, trail: number[]): number[][] {
  const onward = game.neighbors[trail[trail.length - 1]].filter(
    (next) => game.isFree(next) && !trail.includes(next),
  );
  return [trail, ...onward.flatMap((next) => trails(game, [...trail, next]))];
}

function apart(game: Knights, you: Player) {
  const [mine, other] = [you, rivalOf(you)].map((player) => trails(game, [game.places[player]]));
  const [yours, theirs] = [mine, other].map((all) =>
    Math.max(...all.map(({ length }) => length - 1)),
  );
  const reached = new Set(mine.flat());
  return { yours, theirs, canMeet: other.flat().some((square) => reached.has(square)) };
}

describe('knight-chase', () => {
  it('lets a knight jump over a crossed-out square, and win by capturing', () => {
    expect(winnerOf(played('b3 c2 d2 a3 c4'))).toBeNull();
    expect(winnerOf(played('b3 c2 d2 a3 c4 c4'))).toBe(2);
  });

  it('makes a player who cannot move lose', () => {
    const game = played('b3 b1 c1 a3 a2 c2', '3x3');
    expect([legalMoves(game), winnerOf(game)]).toEqual([[], 2]);
  });

  it.each([
    ['b2', "not a knight's move from a1"],
    ['a1', 'must move'],
    ['b3 c2 a1', 'crossed out'],
    ['b3 c2 d2 a1', 'crossed out'],
    ['e1', 'off the board'],
  ])('refuses %s', (moves, reason) => {
    expect(() => played(moves)).toThrow(reason);
  });

  it('is won on 8x8 by mirroring, and only Black ever captures there', () => {
    for (const seed of range(20)) {
      const game = played('', '8x8');
      while (!game.isOver()) {
        const moves = legalMoves(game);
        expect(moves).not.toContain(game.places[2]);
        game.make(moves[seed % moves.length]);
        expect(legalMoves(game)).toContain(63 - game.places[1]);
        game.make(63 - game.places[1]);
      }
      expect(winnerOf(game)).toBe(2);
    }
  });

  it('reads a capture from a diagram', () => {
    expect(winnerOf(typed('X... ..XX XX.. ..BX'))).toBe(2);
  });

  it.each([
    ['W..W .... .... ...B', 'only one knight'],
    ['.... .... .... ...B', 'a knight is missing'],
    ['X... .... .... ...B', 'a knight is missing'],
    ['.W.. .... .... ...B', 'a knight starts on a1'],
    ['X... .W.. .... ...B', 'two trails'],
    ['XW.. .... .... ...B', 'two trails'],
  ])('refuses the diagram %s', (rows, reason) => {
    expect(() => typed(rows)).toThrow(reason);
  });

  it('takes a reflection for the same puzzle', () => {
    const identity = (moves: string) => knightChase.puzzles.identity(played(moves));
    expect(identity('b3 c2 d2')).toBe(identity('c2 b3 b4'));
    expect(identity('b3 c2 d2')).not.toBe(identity('b3 c2 d2 a3'));
  });

  it('explains truly, in each of its ideas', () => {
    const seen = new Set<string>();
    for (const seed of range(120)) {
      const game = played('', seed % 2 === 0 ? '5x5' : '5x4');
      const solver = new Solver(game);
      for (const move of playRandomly(game, seed).slice(4).toReversed()) {
        game.unmake(move);
        const [answer, ...others] = winningMoves(solver);
        if (answer === undefined || others.length > 0) continue;
        const line = bestLine(solver);
        const idea = knightChase.puzzles.explain({ state: game, answer, line, solver });
        if (!idea) continue;
        seen.add(idea.name);
        const [found, claimed] = evidence(game, line, idea.name, idea.values);
        expect([idea.name, found]).toEqual([idea.name, claimed]);
      }
    }
    expect([...seen].toSorted().join(' ')).toBe(
      'capture dodge long-road squeeze stuck threat trap wall wall-later',
    );
  });
});

/** What the position shows, and what an idea says that it should. */
function evidence(game: Knights, line: number[], name: string, values: Values): [unknown, unknown] {
  const [answer] = line;
  const you = game.toMove;
  const { guarded, safe, yours, theirs, number = 1 } = values;
  if (name === 'capture')
    return [
      [winsAtOnce(game, answer), answer],
      [true, game.places[rivalOf(you)]],
    ];
  if (name === 'dodge') {
    const others = names(
      game,
      legalMoves(game).filter((move) => move !== answer),
    );
    return [
      [capturable(game), others],
      [guarded, guarded],
    ];
  }
  const [replies, lost] = after(game, [answer], () => [
    names(game, legalMoves(game)),
    capturable(game),
  ]);
  if (name === 'stuck') return [replies, []];
  if (name === 'trap')
    return [
      [replies, lost],
      [guarded, guarded],
    ];
  if (name === 'threat')
    return [
      [lost, replies.filter((each) => !lost.includes(each))],
      [guarded, safe],
    ];
  const roads = after(game, line.slice(0, Number(number)), () => apart(game, you));
  return [
    [replies, roads],
    [safe, { yours, theirs, canMeet: false }],
  ];
}

describe('the shortcuts of knight-chase', () => {
  it.each([
    [{ size: '4x4' }, 4, 2000],
    [{ size: '4x3' }, 4, 2000],
    [{ size: '5x4' }, 4, 4000],
    [{ size: '5x5' }, 6, 3000],
    [{ size: '8x8' }, 8, 2000],
  ])('change no value with %j', (options, games, nodes) => {
    expectPlainSearchAgrees(knightChase, options, games, nodes);
  });

  it('prove that Black wins 8x8, and only while the board is its own mirror image', () => {
    const winsAtSight = (moves: string) =>
      withinLimit(() => new Solver(played(moves, '8x8'), 1).wins(2));
    expect(['', 'b3', 'b3 g6'].map(winsAtSight)).toEqual([true, true, true]);
    expect(winsAtSight('b3 f7 d4 e5')).toBeUndefined();
  });
});

it('is won by the second knight on the usual board, with a line of copied jumps', () => {
  const { value, line } = analyze(state({ game: 'knight-chase' }), { maxNodes: 10_000 });
  expect([value, line[0] + line[1]]).toEqual([-1, 63]);
});
