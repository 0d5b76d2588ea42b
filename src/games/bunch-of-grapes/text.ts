import { demand } from '../../base/errors.ts';
import { range } from '../../base/lists.ts';
import type { DiagramForm, Notation } from '../game.ts';
import { readNumbered } from '../kit/notation.ts';
import { readRegionRows, regionRows } from '../kit/region-diagram.ts';
import { findTrails } from '../kit/trails.ts';
import { EATEN, type Grapes } from './rules.ts';

const MARKS = ['', '1', '2', '#'];

export const notation: Notation<Grapes> = {
  write: (_state, grape) => `${grape + 1}`,
  read: (state, text) => readNumbered(text, state.grapes.count, 'grape'),
  objection(state, grape) {
    if (state.grapes.get(grape) === EATEN) return 'that grape is filled in';
    if (!state.isFree(grape)) return 'a player is on that grape';
    return `it is not a neighbor of grape ${state.places[state.toMove] + 1}, where the mover is`;
  },
};

export const diagram: DiagramForm<Grapes> = {
  write: (state) => ({
    rows: regionRows(state.neighbors, (grape) => MARKS[state.grapes.get(grape)]),
  }),

  read(state, typed) {
    const marks = readRegionRows(state.grapes.count, typed, MARKS.slice(1));
    const [ones, twos, eaten] = MARKS.slice(1).map((mark) =>
      range(marks.length).filter((grape) => marks[grape] === mark),
    );
    demand(ones.length <= 1 && twos.length <= 1, 'each player is on one grape at most');
    demand(twos.length <= ones.length, 'player 1 is placed before player 2');
    demand(eaten.length === 0 || twos.length === 1, 'no grape is filled until both are placed');
    const steps = [Math.floor(eaten.length / 2), Math.ceil(eaten.length / 2)];
    const walkers = [...ones, ...twos].map((at, index) => ({ at, steps: steps[index] }));
    const trails = findTrails(state.neighbors, walkers, eaten);
    demand(trails, 'the filled grapes do not make two trails that lead to the players in turn');
    for (let left = trails.flat().length; left > 0; left--) {
      state.make(trails[state.toMove - 1].splice(0, 1)[0]);
    }
  },
};
