import { demand } from '../../base/errors.ts';
import { range } from '../../base/lists.ts';
import type { Player } from '../../engine/state.ts';
import type { DiagramForm, Notation } from '../game.ts';
import { moveParts } from '../kit/notation.ts';
import { playInTurn } from '../kit/referee.ts';
import type { Sim } from './rules.ts';

export const notation: Notation<Sim> = {
  write: ({ ends, ring }, line) => ends[line].map((dot) => ring.name(dot)).join('-'),
  read({ ends, ring }, text) {
    const names = moveParts(text, /^([a-z])-([a-z])$/, 'a-c').toSorted();
    const line = ends.findIndex((both) => both.every((dot, end) => ring.name(dot) === names[end]));
    demand(line >= 0, `a line joins two different dots from a to ${ring.name(ring.count - 1)}`);
    return line;
  },
  objection: () => 'those dots are already joined',
};

export function linesOf(state: Sim, player: Player): string[] {
  return range(state.ends.length)
    .filter((line) => state.owners.get(line) === player)
    .map((line) => notation.write(state, line));
}

export const diagram: DiagramForm<Sim> = {
  /** The table shows each dot's lines at a glance. The two lists are what is read back. */
  write(state) {
    const { ring } = state;
    const owner = (a: number, b: number): string => {
      if (a === b) return ' ';
      return '.SD'[state.owners.get(notation.read(state, `${ring.name(a)}-${ring.name(b)}`))];
    };
    return {
      rows: [
        `   ${ring.dots.map((dot) => ring.name(dot)).join(' ')}`,
        ...ring.dots.map((a) => `${ring.name(a)}  ${ring.dots.map((b) => owner(a, b)).join(' ')}`),
      ],
      facts: { solid: linesOf(state, 1), dashed: linesOf(state, 2) },
    };
  },
  read(state, typed) {
    playInTurn(notation, state, [typed.fact('solid'), typed.fact('dashed')]);
    typed.requireRows(diagram.write(state).rows);
  },
};
