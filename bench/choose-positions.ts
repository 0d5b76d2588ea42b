// Writes a game's file in bench/positions: tsx bench/choose-positions.ts GAME [NAME=VALUE...]
// Only the baseline's time decides, so the set does not favor what the solver is good at.
import { writeFileSync } from 'node:fs';

import { Random } from '../src/base/random.ts';
import { chooseGames, engineOf } from '../src/catalogue/choices.ts';
import { playOut } from '../src/engine/test-player.ts';
import { generateSetup } from '../src/games/blank.ts';
import {
  allOptions,
  positionData,
  startOf,
  stateOf,
  writeLine,
  type Position,
} from '../src/games/position.ts';
import { builtInCatalogue } from '../src/node/catalogue.ts';
import { Baseline, OutOfNodes } from './baseline.ts';
import { timed } from './measure.ts';

const COUNT = 3;
const LEAST_SECONDS = 1.4;
const MOST_NODES = 4_000_000;
const MOST_GAMES = 40;

const [name, ...settings] = process.argv.slice(2);
const catalogue = builtInCatalogue();
const [{ entry, overrides }] = chooseGames(catalogue, [name], settings);
const game = engineOf(entry);

/** The latest position of a seeded game that takes the baseline long enough. */
function positionFrom(index: number): Position | undefined {
  const random = new Random('bench', game.id, index);
  const setup = generateSetup(game, allOptions(game, overrides), random, index);
  const state = startOf(setup);
  const played = playOut(state, (move) => game.puzzles.appeal(state, move), random);
  const moves = writeLine(game, startOf(setup), played);
  try {
    for (let count = moves.length - 1; count >= 0; count--) {
      const position = { ...setup, moves: moves.slice(0, count) };
      const { seconds } = timed(() => new Baseline(stateOf(position), MOST_NODES).value());
      if (seconds >= LEAST_SECONDS) return position;
    }
  } catch (error) {
    if (!(error instanceof OutOfNodes)) throw error;
  }
  return undefined;
}

const found = new Map<string, Position>();
for (let index = 0; index < MOST_GAMES && found.size < COUNT; index++) {
  const position = positionFrom(index);
  if (position) found.set(JSON.stringify(positionData(position)), position);
}
if (found.size < COUNT) throw new Error(`found ${found.size} positions; choose a larger board`);
const items = [...found.keys()].map((item) => `- ${item}\n`);
writeFileSync(new URL(`positions/${game.id}.yaml`, import.meta.url), items.join(''));
