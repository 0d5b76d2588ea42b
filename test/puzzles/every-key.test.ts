import { describe, expect, it } from 'vitest';
import { range } from '../../src/base/lists.ts';
import { entryOf } from '../../src/catalogue/choices.ts';
import { after, firstTurn, legalMoves } from '../../src/engine/play.ts';
import { Solver, withinLimit } from '../../src/engine/solver.ts';
import { TWO_PLAYERS, type GameState } from '../../src/engine/state.ts';
import { startOf, stateOf } from '../../src/games/position.ts';
import { GAMES } from '../../src/games/registry.ts';
import { builtInCatalogue } from '../../src/node/catalogue.ts';
import { Reasoner } from '../../src/puzzles/winning-move/reasoning.ts';
import { reportPuzzle } from '../../src/reports/puzzles.ts';
import {
  catalogue,
  found,
  freshPuzzles,
  playRandomly,
  samplePuzzles,
  setupsOf,
  THOROUGHNESS,
} from '../support/games.ts';

const spanish = builtInCatalogue('es');
const MOST_WORDS = { easy: 70, medium: 110, hard: 160 };
const MOST_FRAMES = { easy: 4, medium: 4, hard: 6 };

describe.each(GAMES.map((game) => [game.id, game] as const))('%s keys', (_id, game) => {
  const { endings, tactics } = game.puzzles;

  /** The endings that hold after some legal move, or now, for a player who does not win. */
  function falseEndings(state: GameState, solver: Solver) {
    const here = () =>
      TWO_PLAYERS.flatMap((player) =>
        endings
          .filter((ending) => ending.see(state, player) && !solver.wins(player))
          .map(
            ({ name }) => `${name} for ${player} in ${JSON.stringify(game.diagram.write(state))}`,
          ),
      );
    return [...here(), ...legalMoves(state).flatMap((move) => after(state, [move], here))];
  }

  it('have endings that never hold for a loser, in random games on every kind of board', () => {
    let checked = 0;
    for (const setup of setupsOf(game).filter((each) => (startOf(each).players ?? 2) === 2)) {
      for (const seed of range(THOROUGHNESS)) {
        const state = startOf(setup);
        const moves = playRandomly(state, seed);
        const solver = new Solver(state, 3000);
        withinLimit(() => {
          for (const move of moves.toReversed().slice(0, 12)) {
            state.unmake(move);
            expect(falseEndings(state, solver)).toEqual([]);
            checked++;
          }
        });
      }
    }
    expect(checked).toBeGreaterThan(5);
  });

  it('have a reason that fits the answer, and no losing move that is not refuted', async () => {
    for (const { position, line, frames } of await freshPuzzles(game)) {
      const state = stateOf(position);
      const solver = new Solver(state);
      for (const { moves } of [{ moves: [] }, ...frames])
        expect(after(state, moves, () => falseEndings(state, solver))).toEqual([]);
      const { tactic, closeLosers, argument } = found(new Reasoner(game, solver, line[0]).reason());
      expect(tactic ?? argument.ending).toBeDefined();
      const passing = legalMoves(state).filter((move) => tactic?.see(state, move));
      const explained = tactic ? [line[0], ...closeLosers.map(({ move }) => move)] : [];
      expect(new Set(passing)).toEqual(new Set(explained));
    }
  });

  it('are whole, short and told in pictures', async () => {
    for (const puzzle of await freshPuzzles(game)) {
      const { complete, explanation, frames, ideas, difficulty, cases } = reportPuzzle(
        catalogue,
        puzzle,
      );
      expect(complete).toBe(true);
      expect(explanation.split(' ').length, explanation).toBeLessThanOrEqual(
        MOST_WORDS[difficulty],
      );
      expect(frames.length).toBeLessThanOrEqual(MOST_FRAMES[difficulty]);
      expect(cases.length).toBeLessThanOrEqual(5);
      expect(ideas.length).toBeGreaterThanOrEqual(difficulty === 'hard' ? 2 : 1);
      // A mistake is named, but it is drawn bold too.
      for (const { caption } of frames)
        expect(caption.replace(/^Why not .*?\?/, '')).not.toMatch(/\b[a-z]\d+\b|\b[a-z]-[a-z]\b/);
    }
  });

  it('put each legal reply in just one case, and keep the answer out of the hint', async () => {
    for (const puzzle of [...(await freshPuzzles(game)), ...samplePuzzles(game)]) {
      const { cases, hint, answer } = reportPuzzle(catalogue, puzzle);
      const state = stateOf(puzzle.position);
      const replies = after(state, firstTurn(state, puzzle.line), () =>
        legalMoves(state).map((move) => game.notation.write(state, move)),
      );
      expect(cases.flatMap((each) => each.replies).toSorted()).toEqual(replies.toSorted());
      expect(cases.filter((each) => each.text === '' || each.replies.length === 0)).toEqual([]);
      expect(hint).not.toBe('');
      expect(hint.split(/[\s,.?!]+/).filter((word) => !/^\d$/.test(word))).not.toContain(answer);
    }
  });

  it('have all the words of each idea, in each language', () => {
    const needed = [
      ...endings.map(({ name }) => `${name}-against`),
      ...[...endings, ...tactics].flatMap(({ name }) =>
        ['title', 'hint', 'why', 'brief'].map((part) => `${name}-${part}`),
      ),
    ];
    const [english, translated] = [catalogue, spanish].map((each) => ({
      ...each.words,
      ...entryOf(each, { entryId: game.id }).phrases,
    }));
    const isBorrowed = (name: string) => /^\{\w+\}$/.test(english[name] ?? '');
    expect(
      needed.filter((name) => english[name] === translated[name] && !isBorrowed(name)),
    ).toEqual([]);
  });
});
