import { phrase, type Phrase } from '../../base/phrase.ts';
import { after, along } from '../../engine/play.ts';
import type { Move } from '../../engine/state.ts';
import { moveName } from '../../games/position.ts';
import { boardPicture, numberBox, panelingOf, spotsFor } from '../../puzzles/beat-the-page/fit.ts';
import { waysInto, type Gamebook, type GamePanel } from '../../puzzles/beat-the-page/panels.ts';
import { grow, type Box, type Point } from '../../scene/geometry.ts';
import type { Shape } from '../../scene/scene.ts';
import { label, rectangle } from '../../scene/shapes.ts';
import type { Drawing } from '../puzzle/kind-pages.ts';
import type { NumberedPuzzle } from '../puzzle/numbered-puzzle.ts';

// What one panel shows and says, before it has a size.

export type PaperGame = NumberedPuzzle<Gamebook>;

/** Room for the bold edge of a move at the rim of the board. */
const RIM = 0.03;

/** A panel's number, which looks the same on a move as on the panel that it leads to. */
export function numberSign(number: number, at: Point, size: number): Shape[] {
  const box = numberBox(at, size);
  return [
    rectangle(box, { fill: 'black' }, box.height / 2),
    label(`${number}`, at, size, { bold: true, ink: 'white' }),
  ];
}

/** The same for every panel of a game. */
export const boardBox = ({ position, state }: PaperGame): Box =>
  grow(boardPicture(position.game, state).box, RIM);

/** The board, with the page's reply in bold and a number on each move. */
export function panelDrawing(puzzle: PaperGame, panel: GamePanel): Drawing {
  const { position, state, translator } = puzzle;
  const { game } = position;
  const { numberSize } = panelingOf(game);
  const focus = replyMarks(puzzle, panel);
  const box = boardBox(puzzle);
  return after(state, panel.moves, () => {
    const spots = spotsFor(game, state, panel);
    if (!spots) throw new Error('the numbers of a panel touch');
    const shapes = [
      ...boardPicture(game, state).shapes,
      ...spots.flatMap(({ sign = [] }) => sign),
      ...focus,
      ...spots.map(({ at }) => clearing(at, numberSize)),
      ...spots.flatMap(({ at }, index) => numberSign(panel.choices[index].next, at, numberSize)),
    ];
    const choices = panel.choices.map(({ move, next }) =>
      phrase('beat-the-page-alt-choice', { move: moveName(game, state, move), next }),
    );
    const alt = [
      phrase('beat-the-page-alt', { number: panel.number }),
      game.view.describe(state),
      ...choices,
    ];
    return {
      picture: { box, shapes, spaces: [] },
      alt: alt.map((sentence) => translator.say(sentence)).join(' '),
    };
  });
}

/** Parts a number from the lines that run under it. */
function clearing(at: Point, size: number): Shape {
  const box = grow(numberBox(at, size), 0.04 * size);
  return rectangle(box, { fill: 'white' }, box.height / 2);
}

/** Where different turns lead to a panel, only the last move of each is marked. */
function replyMarks({ position: { game }, state }: PaperGame, panel: GamePanel): Shape[] {
  const paneling = panelingOf(game);
  const focus = (move: Move): readonly Shape[] =>
    paneling.focus?.(state, move) ?? game.view.trace(state, move).focus;
  const ways = waysInto(panel).filter(({ replies }) => replies.length > 0);
  return ways.flatMap(({ played, replies }) =>
    after(state, played, () => along(state, replies, focus))
      .slice(ways.length > 1 ? -1 : 0)
      .flat(),
  );
}

/** The few words beside a panel's number. */
export function headOf({ position, state }: PaperGame, panel: GamePanel): Phrase | undefined {
  const { number, result, moves, arrivals } = panel;
  if (result) return phrase(`beat-the-page-${result}`);
  const note = after(state, moves, () => panelingOf(position.game).note?.(state));
  if (number === 1) return note ?? phrase('beat-the-page-start');
  const goesAgain = arrivals.every(({ replies }) => replies.length === 0);
  return note ?? (goesAgain ? phrase('beat-the-page-go-again') : undefined);
}

/** What happened, and what to do now. Nothing unless the panel closes the game. */
export function closingWords({ position, state }: PaperGame, panel: GamePanel): Phrase[] {
  const { result, moves, isSmall } = panel;
  if (!result) return [];
  const child = state.toMove;
  const why = after(state, moves, () => {
    const scores = state.scores?.() ?? [0, 0];
    const [yours, theirs] = child === 1 ? scores : scores.toReversed();
    // A small panel is shared by endings that agree in no more than the margin.
    if (state.scored && isSmall)
      return phrase('beat-the-page-margin', { margin: Math.abs(state.result()) });
    if (state.scored) return phrase('beat-the-page-score', { result, yours, theirs });
    return (
      panelingOf(position.game).ending?.(state, child) ?? phrase(`beat-the-page-${result}-why`)
    );
  });
  return result === 'win' ? [why] : [why, phrase('beat-the-page-back')];
}
