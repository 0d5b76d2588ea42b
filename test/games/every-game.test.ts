import { describe, expect, it } from 'vitest';
import { range } from '../../src/base/lists.ts';
import { after, legalMoves, searchMoves, winnerOf } from '../../src/engine/play.ts';
import { Solver } from '../../src/engine/solver.ts';
import { signOf, TWO_PLAYERS, type GameState } from '../../src/engine/state.ts';
import { playMove, readMove } from '../../src/games/kit/referee.ts';
import { diagramOf, setupData, startOf, stateOf } from '../../src/games/position.ts';
import { GAMES } from '../../src/games/registry.ts';
import { solvePosition } from '../../src/reports/positions.ts';
import { playRandomly, position, setupsOf, state as stateFrom } from '../support/games.ts';
import { countSequences, minimax, TooLarge } from '../support/minimax.ts';
import knownValues from '../fixtures/known-values.json' with { type: 'json' };

// Every registered game runs all of this. There is nothing to opt in to.
describe.each(GAMES.map((game) => [game.id, game] as const))('%s', (id, game) => {
  const setups = setupsOf(game);
  const snapshot = (state: GameState) =>
    JSON.stringify([
      diagramOf(game, state),
      state.toMove,
      [...state.key()],
      state.scores?.(),
      state.isOver(),
      legalMoves(state),
    ]);
  const eachGame = (
    count: number,
    play: (state: GameState, seed: number, setup: (typeof setups)[0]) => void,
  ) => {
    for (const setup of setups) for (const seed of range(count)) play(startOf(setup), seed, setup);
  };

  it('ends every random game, with a result that fits its winner', () => {
    eachGame(10, (state, seed) => {
      playRandomly(state, seed, () => {
        const moves = legalMoves(state);
        expect(new Set(moves).size).toBe(moves.length);
        expect(searchMoves(state).filter((move) => !moves.includes(move))).toEqual([]);
      });
      const winner = winnerOf(state);
      expect(Math.sign(state.result()) + 0).toBe(winner === null ? 0 : signOf(winner));
      const [one, two] = state.scored ? (state.scores?.() ?? []) : [Math.sign(state.result()), 0];
      expect(Math.abs(state.result())).toBe(Math.abs(one - two));
    });
  });

  it('restores the state when moves are taken back', () => {
    eachGame(2, (state, seed) => {
      const before: string[] = [];
      const moves = playRandomly(state, seed, () => before.push(snapshot(state)));
      for (const move of moves.toReversed()) {
        state.unmake(move);
        expect(snapshot(state)).toBe(before.pop());
      }
    });
  });

  it('reads back the notation that it writes, in any case', () => {
    eachGame(1, (state, seed) =>
      playRandomly(state, seed, () => {
        const moves = legalMoves(state);
        const written = moves.map((move) => game.notation.write(state, move));
        expect(written.map((text) => readMove(game.notation, state, text))).toEqual(moves);
        expect(written.map((text) => readMove(game.notation, state, text.toUpperCase()))).toEqual(
          moves,
        );
      }),
    );
  });

  it('refuses, with a reason, a move that was legal earlier and is no longer', () => {
    const reasons = new Set<string>();
    eachGame(2, (state, seed) => {
      const earlier = new Set<string>();
      playRandomly(state, seed, () => {
        for (const text of [...earlier].slice(-40)) {
          try {
            state.unmake(playMove(game.notation, state, text));
          } catch (error) {
            reasons.add(String(error));
          }
        }
        for (const move of legalMoves(state)) earlier.add(game.notation.write(state, move));
      });
    });
    expect(reasons.size).toBeGreaterThan(0);
    expect(
      [...reasons].filter((reason) => !/^UserError: (?!.*(undefined|NaN))./.test(reason)),
    ).toEqual([]);
  });

  it('reads back the diagram that it shows', () => {
    eachGame(2, (state, seed, setup) => {
      const check = () => {
        const diagram = diagramOf(game, state);
        const read = stateOf({ ...setup, diagram, toMove: state.toMove });
        const facts = (each: GameState) => [
          diagramOf(game, each),
          each.isOver() || each.toMove,
          winnerOf(each),
          each.scores?.(),
          legalMoves(each),
        ];
        expect(facts(read)).toEqual(facts(state));
      };
      let turn = seed;
      playRandomly(state, seed, () => turn++ % 3 === 0 && check());
      check();
    });
  });

  it('reads back the board that it writes', () => {
    for (const setup of setups) {
      expect(setupData(position(setupData(setup)))).toEqual(setupData(setup));
    }
  });

  it('is solved exactly as a plain minimax solves it', () => {
    let compared = 0;
    eachGame(4, (state, seed) => {
      const moves = playRandomly(state, seed);
      const solver = new Solver(state);
      const budget = { nodes: 8000 };
      try {
        for (const move of moves.toReversed()) {
          state.unmake(move);
          const mover = state.toMove;
          const values = legalMoves(state).map((each) =>
            after(state, [each], () => minimax(state, mover, budget)),
          );
          expect(legalMoves(state).map((each) => solver.valueOf(each))).toEqual(values);
          expect(new Solver(state).value(mover)).toBe(Math.max(...values));
          expect(
            Math.max(
              ...solver.likeliestMoves().map((each) => values[legalMoves(state).indexOf(each)]),
            ),
          ).toBe(Math.max(...values));
          const claimed = TWO_PLAYERS.filter((player) => game.puzzles.isWon?.(state, player));
          expect(claimed.filter((player) => !solver.wins(player))).toEqual([]);
          compared++;
        }
      } catch (error) {
        if (!(error instanceof TooLarge)) throw error;
      }
    });
    expect(compared).toBeGreaterThan(4);
  });

  it('has the known number of move sequences', () => {
    const rows = knownValues.moveCounts.filter((row) => row.game === id);
    expect(rows.length).toBeGreaterThan(0);
    for (const { sequences, ...start } of rows) {
      expect(countSequences(stateFrom(start), sequences.length)).toEqual(sequences);
    }
  });

  it('gives the known value of every move in each endgame', () => {
    const rows = knownValues.endgames.filter((row) => row.position.game === id);
    expect(rows.length).toBeGreaterThan(0);
    for (const row of rows) {
      const solved = solvePosition(position(row.position), {});
      const values = solved.moves.map(({ move, outcome, margin }) => [move, margin ?? outcome]);
      expect([solved.toMove, Object.fromEntries(values)]).toEqual([row.toMove, row.values]);
    }
  });
});
