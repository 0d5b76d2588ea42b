import { demand } from '../../base/errors.ts';
import { range } from '../../base/lists.ts';
import { phrase, type Phrase } from '../../base/phrase.ts';
import type { DiagramForm, Notation } from '../game.ts';
import { EMPTY, gridRows, readGrid } from '../kit/diagram.ts';
import { moveParts, readCell } from '../kit/notation.ts';
import { DANDELION, FLOWER, ROUNDS } from './meadow.ts';
import { replay } from './replay.ts';
import type { Dandelion } from './rules.ts';

/** In the order of `COMPASS`. */
export const WIND_NAMES = ['N', 'NE', 'E', 'SE', 'S', 'SW', 'W', 'NW'];

/** Indexed by what a square holds. */
const TOKENS = [EMPTY, '*', 'F'];
const WINDS_USED = 'winds used';

export const windsIn = (winds: number): number[] =>
  range(WIND_NAMES.length).filter((wind) => winds & (1 << wind));

/** A wind as a page names it, which in another language is not as it is typed. */
export const windName = (wind: number): Phrase =>
  phrase(`compass-${WIND_NAMES[wind].toLowerCase()}`);

export const windNames = (winds: number): Phrase[] => windsIn(winds).map(windName);

export const notation: Notation<Dandelion> = {
  write: (state, move) =>
    state.windOf(move) < 0 ? state.grid.name(move) : WIND_NAMES[state.windOf(move)],
  read(state, text) {
    const wind = WIND_NAMES.indexOf(text.toUpperCase());
    if (wind >= 0) return state.gust(wind);
    const [square] = moveParts(text, /^([a-z]\d+)$/, `b2, or is one of ${WIND_NAMES.join(' ')}`);
    return readCell(state.grid, square);
  },
  objection(state, move) {
    const isGust = state.windOf(move) >= 0;
    if (state.toMove !== DANDELION) {
      return isGust ? 'that wind has blown already' : "it is the Wind's turn; name a direction";
    }
    if (isGust) return "it is the Dandelions' turn; name a square";
    if (state.content(move) === FLOWER) return 'that square already has a flower';
    return 'that square has a seed; to plant on seeds, set "plant: seeds" under "options"';
  },
};

export const diagram: DiagramForm<Dandelion> = {
  write: (state) => ({
    rows: gridRows(state.grid, (cell) => TOKENS[state.content(cell)]),
    facts: { [WINDS_USED]: windsIn(~state.windsLeft).map((wind) => WIND_NAMES[wind]) },
  }),

  read(state, typed) {
    const { grid } = state;
    const contents = readGrid(grid, typed, /^[F*]$/, 'F for a flower, * for a seed').map((token) =>
      TOKENS.indexOf(token),
    );
    const flowers = grid.cells.filter((cell) => contents[cell] === FLOWER);
    const winds = readWinds(typed.fact(WINDS_USED));
    demand(flowers.length <= ROUNDS, `it has ${flowers.length} flowers; the most is ${ROUNDS}`);
    demand(
      winds.length === flowers.length || winds.length === flowers.length - 1,
      `a gust follows each flower, but it has ${flowers.length} planted and ${winds.length} blown; ` +
        `list the gusts after "${WINDS_USED}:"`,
    );
    replay(state, contents, winds);
  },
};

function readWinds(words: readonly string[]): number[] {
  return words.map((word, index) => {
    const wind = WIND_NAMES.indexOf(word.toUpperCase());
    demand(wind >= 0, `"${word}" is not a wind; use ${WIND_NAMES.join(' ')}`);
    demand(words.indexOf(word) === index, `${WIND_NAMES[wind]} cannot blow twice`);
    return wind;
  });
}
