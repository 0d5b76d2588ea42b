import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { legalMoves } from '../../src/engine/play.ts';
import { diagramOf, startOf, stateOf, writeLine, type Position } from '../../src/games/position.ts';
import { GAMES } from '../../src/games/registry.ts';
import { playRandomly, setupsOf } from '../support/games.ts';

const slips = fc.array(
  fc.tuple(fc.nat(), fc.constantFrom('', ...'XOSABWDF.*#|-+=:[]() \n0129acez'.split(''))),
  { minLength: 1, maxLength: 3 },
);

const mistype = (text: string, changes: [number, string][]) =>
  changes.reduce(
    (typed, [at, other]) =>
      typed.slice(0, at % typed.length) + other + typed.slice((at % typed.length) + 1) || ' ',
    text,
  );

/** Either our own error, or a state that is sound enough to show and to play on. */
function outcomeOf(position: Position) {
  try {
    const state = stateOf(position);
    const isSound = state.isOver() || legalMoves(state).length > 0;
    return isSound && !/undefined|NaN/.test(diagramOf(position.game, state)) ? 'read' : 'unsound';
  } catch (error) {
    return /^UserError: (?![^]*(undefined|NaN))/.test(String(error)) ? 'refused' : String(error);
  }
}

describe.each(GAMES.map((game) => [game.id, game] as const))(
  '%s, typed with slips',
  (_id, game) => {
    const setup = setupsOf(game).at(-1) ?? expect.unreachable();
    const played = writeLine(game, startOf(setup), playRandomly(startOf(setup), 'slips'));
    const lengths = fc.integer({ min: 1, max: played.length });

    it('reads or refuses any move', () => {
      const isSafe = fc.property(lengths, slips, (length, changes) => {
        const moves = played.slice(0, length).with(-1, mistype(played[length - 1], changes));
        expect(['read', 'refused']).toContain(outcomeOf({ ...setup, moves }));
      });
      fc.assert(isSafe, { seed: 1, numRuns: 100 });
    });

    it('reads or refuses any diagram', () => {
      const isSafe = fc.property(lengths, slips, (length, changes) => {
        const state = stateOf({ ...setup, moves: played.slice(0, length) });
        const diagram = mistype(diagramOf(game, state), changes);
        expect(['read', 'refused']).toContain(
          outcomeOf({ ...setup, diagram, toMove: state.toMove }),
        );
      });
      fc.assert(isSafe, { seed: 1, numRuns: 150 });
    });
  },
);
