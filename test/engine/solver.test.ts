import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { range } from '../../src/base/lists.ts';
import { analyze } from '../../src/engine/analysis.ts';
import { Cells } from '../../src/engine/cells.ts';
import { MoveList } from '../../src/engine/move-list.ts';
import { SearchLimit, Solver } from '../../src/engine/solver.ts';
import { TranspositionTable } from '../../src/engine/table.ts';
import { state } from '../support/games.ts';

const boxes = (size: string, moves = '') =>
  state({ game: 'dots-and-boxes', options: { boxes: size }, moves });

describe('the solver', () => {
  it('throws at its limit, with the state as it was', () => {
    const start = boxes('3x3', 'a1-b1');
    const before = [...start.key(), start.toMove];
    expect(() => new Solver(start, 500).value(1)).toThrow(SearchLimit);
    expect([...start.key(), start.toMove]).toEqual(before);
  });

  it('never guesses, whatever its limit', () => {
    const exact = analyze(boxes('2x2', 'a1-b1 b2-b3'));
    const results = range(60).map((n) =>
      analyze(boxes('2x2', 'a1-b1 b2-b3'), { maxNodes: 1 + n * n }),
    );
    for (const { value, moves, line } of results) {
      expect([undefined, exact.value]).toContain(value);
      expect(line).toEqual(value === undefined ? [] : exact.line);
      moves.forEach((each, index) =>
        expect([undefined, exact.moves[index].value]).toContain(each.value),
      );
    }
    expect([results[0].value, results[59].moves]).toEqual([undefined, exact.moves]);
  });

  it('gives a line that ends in the margin that it proved', () => {
    const start = boxes('2x3');
    const { value, line, moves } = analyze(start, { bestOnly: true });
    expect(moves).toEqual([{ move: line[0], value }]);
    for (const move of line) start.make(move);
    expect([start.isOver(), start.result()]).toEqual([true, value]);
  });

  it('refuses a game for three', () => {
    expect(() => new Solver(state({ game: 'black-hole', options: { players: 3 } }))).toThrow(
      /two players/,
    );
  });
});

it('keeps every key of the table apart as it grows', () => {
  const table = new TranspositionTable(2);
  const keyOf = (n: number) => Int32Array.of(n % 7, -n);
  for (const n of range(5000)) table.store(keyOf(n), -n, n, n);
  const kept = range(5000).filter((n) => table.find(keyOf(n)) >= 0);
  const read = kept
    .map((n) => table.find(keyOf(n)))
    .map((at) => [table.lower(at), table.upper(at), table.bestMove(at)]);
  expect(read).toEqual(kept.map((n) => [0 - n, n, n]));
  expect(kept.length).toBeGreaterThan(4900);
  expect(table.find(Int32Array.of(1, 1))).toBe(-1);
  table.clear();
  expect(kept.filter((n) => table.find(keyOf(n)) >= 0)).toEqual([]);
});

it('keeps an entry of the table in place until it reports an upheaval', () => {
  const table = new TranspositionTable(1);
  const places = new Map<number, number>();
  for (const n of range(3000)) {
    table.findOrAdd(Int32Array.of(n));
    const place = table.findOrAdd(Int32Array.of(-1));
    expect(place).toBe(places.get(table.upheavals) ?? place);
    places.set(table.upheavals, place);
  }
  expect(new Set(places.values()).size).toBeGreaterThan(1);
});

it('ranks the moves of one turn, and leaves ties and earlier turns as they were', () => {
  const moves = new MoveList();
  for (const move of range(40)) moves.add(move);
  [1, 3, -2, 3].forEach((rank, index) => moves.addRanked(40 + index, rank, 40));
  expect(moves.toArray()).toEqual([...range(40), 41, 43, 40, 42]);
});

it('packs cells of any width without disturbing their neighbors', () => {
  const rows = fc
    .integer({ min: 1, max: 700 })
    .chain((largest) =>
      fc.tuple(fc.constant(largest), fc.array(fc.nat(largest), { maxLength: 90 })),
    );
  const keepsValues = fc.property(rows, ([largest, values]) => {
    const cells = new Cells(values.length, largest);
    values.forEach((_, cell) => cells.set(cell, largest));
    values.forEach((value, cell) => cells.set(cell, value));
    expect(values.map((_, cell) => cells.get(cell))).toEqual(values);
  });
  fc.assert(keepsValues, { seed: 1 });
});
