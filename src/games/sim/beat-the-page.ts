import { range, sortBy } from '../../base/lists.ts';
import type { Move } from '../../engine/state.ts';
import { distanceToSegment, mix, type Point } from '../../scene/geometry.ts';
import type { Paneling } from '../beat-the-page.ts';
import { view } from './drawing.ts';
import type { Sim } from './rules.ts';

/** A number this far from a line neither hides it nor seems to be on it. */
const CLEAR = { free: 0.6, drawn: 0.4 };

export const paneling: Paneling<Sim, { dots: number }> = {
  options: () => ({ dots: 6 }),
  spot({ ring, ends, owners }, move) {
    const endsOf = (line: Move): [Point, Point] => [
      ring.point(ends[line][0]),
      ring.point(ends[line][1]),
    ];
    const otherLines = range(ends.length).filter((line) => line !== move);
    const clearance = (at: Point): number =>
      Math.min(
        ...otherLines.map(
          (line) =>
            distanceToSegment(at, ...endsOf(line)) / CLEAR[owners.get(line) ? 'drawn' : 'free'],
        ),
      );
    const places = range(15).map((step) => mix(...endsOf(move), 0.15 + step / 20));
    const [at, ...others] = sortBy(places, (place) => -clearance(place));
    return { at, orElse: others.filter((place) => clearance(place) > 0.7 * clearance(at)) };
  },
  numberSize: 0.42,
  depth: { hard: { decisions: 3 } },
  picture(state) {
    const picture = view.picture(state, false);
    const { box } = picture;
    return { ...picture, box: { ...box, x: box.x - 0.2, width: box.width + 0.4 } };
  },
};
