// The solver beside its baseline, on the positions in bench/positions: tsx bench/solver.ts [GAME...]
import { fileURLToPath } from 'node:url';
import { sum } from '../src/base/lists.ts';
import { readPositions } from '../src/catalogue/positions.ts';
import { YamlFile } from '../src/catalogue/yaml-file.ts';
import { Solver } from '../src/engine/solver.ts';
import { stateOf, type Position } from '../src/games/position.ts';
import { GAMES } from '../src/games/registry.ts';
import { builtInCatalogue } from '../src/node/catalogue.ts';
import { readSource } from '../src/node/reading.ts';
import { Baseline } from './baseline.ts';
import { printHead, printRow, timed } from './measure.ts';

function race(position: Position): { baseline: number; solver: number; nodes: number } {
  const plain = timed(() => new Baseline(stateOf(position)).value());
  const state = stateOf(position);
  const ours = timed(() => {
    const solver = new Solver(state, Infinity);
    return { value: solver.value(state.toMove), nodes: solver.nodes };
  });
  if (ours.result.value !== plain.result) throw new Error('the solver and its baseline disagree');
  return { baseline: plain.seconds, solver: ours.seconds, nodes: ours.result.nodes };
}

const named = process.argv.slice(2);
printHead(['Game', 'Baseline, s', 'Solver, ms', 'Solver nodes', 'Ratio', 'Worst position']);
for (const { id } of GAMES.filter((game) => named.length === 0 || named.includes(game.id))) {
  const path = fileURLToPath(new URL(`positions/${id}.yaml`, import.meta.url));
  const positions = readPositions(builtInCatalogue(), new YamlFile(readSource(path)));
  const races = positions.map(({ position }) => race(position));
  const baseline = sum(races.map((each) => each.baseline));
  const solver = sum(races.map((each) => each.solver));
  printRow([
    id,
    baseline.toFixed(1),
    (1000 * solver).toFixed(1),
    sum(races.map(({ nodes }) => nodes)),
    Math.floor(baseline / solver),
    Math.floor(Math.min(...races.map((each) => each.baseline / each.solver))),
  ]);
}
