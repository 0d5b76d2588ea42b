import { range } from '../../base/lists.ts';
import { phrase } from '../../base/phrase.ts';
import { along } from '../../engine/play.ts';
import type { Trace } from '../../games/game.ts';
import { writeLine } from '../../games/position.ts';
import {
  bounds,
  boxesMeet,
  boxPolygon,
  distance,
  grow,
  polar,
  squareAround,
  type Box,
  type Point,
} from '../../scene/geometry.ts';
import { overlay, printedAt, type Picture } from '../../scene/picture.ts';
import type { Figure, Shape } from '../../scene/scene.ts';
import type { PageContext } from '../layout/page-context.ts';
import { badge } from '../layout/symbols.ts';
import type { NumberedPuzzle } from './numbered-puzzle.ts';

/** The puzzle's own picture, with the winning move drawn and best play numbered. */
export class KeyFigure {
  readonly box: Box;

  constructor(
    private readonly context: PageContext,
    private readonly puzzle: NumberedPuzzle,
  ) {
    const { badgeRadius, labeled } = context.style;
    const spots = this.moves().flatMap(({ at }) =>
      boxPolygon(squareAround(at, (2 * badgeRadius) / labeled.key)),
    );
    this.box = bounds([...boxPolygon(grow(this.plain().box, 0.12)), ...spots]);
  }

  at(scale: number): Figure {
    const { context, box } = this;
    const { position, state, translator } = this.puzzle;
    const { game } = position;
    const { badgeRadius } = context.style;
    const moves = this.moves();
    const picture = overlay({ ...this.plain(), box, spaces: [] }, [
      ...moves.flatMap(({ ghost }) => ghost),
      ...moves[0].focus,
    ]);
    const line = writeLine(game, state, this.puzzle.line);
    const alt = translator.say(phrase('alt-key', { board: game.view.describe(state), line }));
    const figure = context.printed(picture, scale, alt);

    const within = grow(figure.box, 1 - badgeRadius);
    const taken: Point[] = [];
    const badges = moves.flatMap(({ at, isYours }, index) => {
      taken.push(freeSpot(printedAt(picture, scale, at), badgeRadius, taken, within));
      return badge(context, index + 1, taken[index], isYours);
    });
    // Where large numbers meet a small board, half a label is worse than none.
    const isHidden = (shape: Shape): boolean =>
      shape.kind === 'text' &&
      shape.maxSize !== undefined &&
      taken.some((spot) => distance(spot, shape.at) < badgeRadius + 0.25 * shape.size);
    return {
      ...figure,
      children: [...figure.children.filter((each) => !isHidden(each)), ...badges],
    };
  }

  private plain(): Picture {
    return this.puzzle.position.game.view.picture(this.puzzle.state, true);
  }

  private moves(): (Trace & { isYours: boolean })[] {
    const { position, line, state } = this.puzzle;
    const you = state.toMove;
    return along(state, line, (move) => ({
      ...position.game.view.trace(state, move),
      isYours: state.toMove === you,
    }));
  }
}

/** The nearest place to `wanted` where a number hides no other. */
function freeSpot(wanted: Point, radius: number, taken: readonly Point[], within: Box): Point {
  const isFree = (spot: Point): boolean =>
    boxesMeet(within, squareAround(spot, 0)) &&
    taken.every((other) => distance(spot, other) >= 2 * radius);
  if (isFree(wanted)) return wanted;
  const nearby = range(64).map((n) => polar(wanted, Math.ceil(n / 8) * 0.7 * radius, 0.25 + n / 8));
  return nearby.find(isFree) ?? wanted;
}
