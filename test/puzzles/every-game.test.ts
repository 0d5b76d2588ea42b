import { describe, expect, it } from 'vitest';
import { range } from '../../src/base/lists.ts';
import { puzzleTranslator } from '../../src/catalogue/translator.ts';
import { after, legalMoves, winnerOf } from '../../src/engine/play.ts';
import { Solver } from '../../src/engine/solver.ts';
import { startOf, stateOf, writeLine } from '../../src/games/position.ts';
import { GAMES } from '../../src/games/registry.ts';
import { keyDocument, puzzleDocument } from '../../src/pages/documents.ts';
import { puzzleOfCode, puzzleOfPosition } from '../../src/puzzles/proving.ts';
import { showPosition } from '../../src/reports/positions.ts';
import { reportPuzzle } from '../../src/reports/puzzles.ts';
import {
  catalogue,
  freshPuzzles,
  playRandomly,
  position,
  samplePuzzles,
  setupsOf,
} from '../support/games.ts';
import { contextFor, faultsOf } from '../support/measure.ts';
import { minimaxWins } from '../support/minimax.ts';

describe.each(GAMES.map((game) => [game.id, game] as const))('%s puzzles', (_id, game) => {
  const puzzles = () => samplePuzzles(game);

  it('have exactly one winning move by a plain minimax, and the same key from their codes alone', async () => {
    const fresh = await freshPuzzles(game);
    for (const puzzle of fresh) {
      const { position: _, ...printed } = reportPuzzle(catalogue, puzzle);
      const again = puzzleOfCode(printed.code.toLowerCase());
      expect(printed.code.length).toBeLessThanOrEqual(40);
      expect(reportPuzzle(catalogue, again)).toMatchObject(printed);
      expect(showPosition(again.position)).toEqual(showPosition(puzzle.position));
    }
    for (const puzzle of [...fresh, ...puzzles()]) {
      // From the JSON, so that this also proves what scripts are given.
      const report = reportPuzzle(catalogue, puzzle);
      const state = stateOf(position(report.position));
      const you = state.toMove;
      const known = new Map<string, boolean>();
      const winners = legalMoves(state).filter((move) =>
        after(state, [move], () => minimaxWins(state, you, known)),
      );
      expect(winners.map((move) => game.notation.write(state, move))).toEqual([report.answer]);
      expect(legalMoves(state).length).toBeGreaterThanOrEqual(3);
    }
  });

  it('have a line of best play that ends in a win', async () => {
    for (const key of [...(await freshPuzzles(game)), ...puzzles()]) {
      const state = stateOf(key.position);
      const you = state.toMove;
      const solver = new Solver(state);
      const value = solver.value(you);
      for (const move of key.line) {
        expect(legalMoves(state)).toContain(move);
        state.make(move);
        expect(solver.value(you)).toBe(value);
      }
      expect(winnerOf(state)).toBe(you);
      expect(key.line.length).toBeGreaterThanOrEqual(key.level === 'easy' ? 1 : 3);
    }
  });

  it('come with words for a user’s own endings too, won or not', () => {
    const texts = setupsOf(game).flatMap((setup) =>
      range(3).flatMap((seed) => {
        const moves = writeLine(game, startOf(setup), playRandomly(startOf(setup), seed));
        return range(Math.min(5, moves.length)).flatMap((back) => {
          const own = puzzleOfPosition({ ...setup, moves: moves.slice(0, -back - 1) }, 5000);
          if (!own) return [];
          const said = [
            own.headline,
            ...own.frames.flatMap(({ caption }) => caption),
            ...own.explanation.flat(),
            ...(own.hint ? [own.hint] : []),
          ];
          return said.map((each) => puzzleTranslator(catalogue, own).say(each));
        });
      }),
    );
    expect(texts.length).toBeGreaterThan(5);
    expect(texts.filter((text) => /undefined|NaN|Infinity|^$/.test(text))).toEqual([]);
  });

  it.each([game.id.length % 2 === 0 ? 'letter' : 'a4', 'a5'])(
    'print with their keys on %s',
    async (paper) => {
      const context = contextFor(paper);
      const all = [...(await freshPuzzles(game)), ...puzzles().slice(-3)];
      const pages = [puzzleDocument(context, all), keyDocument(context, all)].flatMap(
        (each) => each.pages,
      );
      expect(pages.flatMap(faultsOf)).toEqual([]);
    },
  );
});
