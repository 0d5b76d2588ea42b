import { pairs, sortBy } from '../../base/lists.ts';
import { legalMoves } from '../../engine/play.ts';
import type { Move } from '../../engine/state.ts';
import { circle } from '../../scene/shapes.ts';
import { drawnThrough, PENCIL } from '../kit/pencil.ts';
import { regionOf } from '../kit/region-view.ts';
import type { WarmUps } from '../warm-ups.ts';
import { crossing } from './footbridge.ts';
import { bridgeOver, sectionsOf, type Bridges } from './rules.ts';

/** Bridges that share a section would be drawn over each other. */
const standApart = (_state: Bridges, bridges: readonly Move[]): boolean =>
  new Set(bridges.flatMap((bridge) => sectionsOf(bridge))).size === 3 * bridges.length;

export const warmUps: WarmUps<Bridges, { sections: number }> = {
  age: 5,
  drills: {
    easy: {
      task: 'legal-moves',
      boards: [{ sections: 7 }, { sections: 8 }],
      you: 'either',
      answers: [1, 1],
    },
    medium: {
      task: 'legal-moves',
      boards: [{ sections: 13 }],
      you: 'either',
      answers: [2, 2],
      suits: standApart,
    },
    hard: {
      task: 'one-move',
      boards: [{ sections: 9 }, { sections: 10 }],
      you: 'either',
      choices: [3, 8],
    },
  },
  mark({ board }, bridge) {
    const [end, middle, otherEnd] = sectionsOf(bridge).map((section) => regionOf(board, section));
    const gates = [crossing(end, middle), crossing(middle, otherEnd)];
    const drawn = drawnThrough([end.center, gates[0], middle.center, gates[1], otherEnd.center]);
    const posts = [end, middle, otherEnd].map(({ center }) =>
      circle(center, 0.15, { fill: 'black', hue: PENCIL.hue }),
    );
    return { ...drawn, at: middle.center, shapes: [...drawn.shapes, ...posts] };
  },
  /** The bridges that would start on an empty section which no bridge can use. */
  nearMisses(state) {
    const usable = new Set(legalMoves(state).flatMap((bridge) => sectionsOf(bridge)));
    const isStranded = (section: number): boolean => state.isFree(section) && !usable.has(section);
    const bridges = state.neighbors.flatMap((ends, middle) =>
      pairs(ends).map(([end, otherEnd]) => bridgeOver(end, middle, otherEnd)),
    );
    return sortBy(
      bridges.filter((bridge) => sectionsOf(bridge).some(isStranded)),
      (bridge) => -sectionsOf(bridge).filter(isStranded).length,
    );
  },
};
