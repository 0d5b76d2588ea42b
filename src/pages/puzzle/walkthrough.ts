import { after, along } from '../../engine/play.ts';
import { moveName } from '../../games/position.ts';
import { overlay } from '../../scene/picture.ts';
import type { Scene } from '../../scene/scene.ts';
import { canvas } from '../diagrams.ts';
import type { PageContext } from '../layout/page-context.ts';
import type { NumberedPuzzle } from './numbered-puzzle.ts';

/** One move of best play. */
export interface PlayedMove {
  readonly name: string;
  readonly isYours: boolean;
  /** The position after it, with the move picked out. */
  readonly scene: Scene;
}

/** A puzzle's best line, a picture for each move, for a screen to step through. */
export function walkthrough(
  context: PageContext,
  { position, line, state, translator }: NumberedPuzzle,
): PlayedMove[] {
  const { game } = position;
  const { room } = context.style;
  const you = state.toMove;
  return along(state, line, (move) => {
    const { focus } = game.view.trace(state, move);
    const figure = after(state, [move], () =>
      context.printed(
        overlay(game.view.picture(state, true), focus),
        room.comfortable,
        translator.say(game.view.describe(state)),
      ),
    );
    return {
      name: translator.say(moveName(game, state, move)),
      isYours: state.toMove === you,
      scene: canvas(context, [figure]),
    };
  });
}
