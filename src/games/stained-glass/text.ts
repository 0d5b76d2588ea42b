import { range } from '../../base/lists.ts';
import { rivalOf, TWO_PLAYERS } from '../../engine/state.ts';
import type { DiagramForm, Notation } from '../game.ts';
import { readNumbered } from '../kit/notation.ts';
import { playInTurn } from '../kit/referee.ts';
import { readRegionRows, regionRows } from '../kit/region-diagram.ts';
import type { Glass } from './rules.ts';

const MARKS = ['', 'S', 'D'];

export const notation: Notation<Glass> = {
  write: (_state, pane) => `${pane + 1}`,
  read: (state, text) => readNumbered(text, state.owners.length, 'pane'),
  objection({ owners, neighbors, shunned, toMove }, pane) {
    if (owners[pane] > 0) return 'that pane is already colored';
    const color = shunned === 'own' ? toMove : rivalOf(toMove);
    const [next] = neighbors[pane].filter((other) => owners[other] === color);
    const whose = shunned === 'own' ? "the mover's own" : "the opponent's";
    return `it is next to pane ${next + 1}, which has ${whose} color`;
  },
};

export const diagram: DiagramForm<Glass> = {
  write: ({ neighbors, owners }) => ({
    rows: regionRows(neighbors, (pane) => MARKS[owners[pane]]),
  }),
  read(state, typed) {
    const marks = readRegionRows(state.owners.length, typed, MARKS.slice(1));
    const panesOf = (player: number): string[] =>
      range(marks.length)
        .filter((pane) => marks[pane] === MARKS[player])
        .map((pane) => notation.write(state, pane));
    playInTurn(notation, state, TWO_PLAYERS.map(panesOf));
  },
};
