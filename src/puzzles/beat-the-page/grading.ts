import { after, isBlunder } from '../../engine/play.ts';
import type { GameState } from '../../engine/state.ts';
import type { Depth } from '../../games/beat-the-page.ts';
import type { Game } from '../../games/game.ts';
import type { Level } from '../../games/ideas.ts';
import { cellsInAnOpening, numbersAreApart, panelingOf } from './fit.ts';
import { lastMovesOf, winningRoute, type Gamebook, type GamePanel } from './panels.ts';

interface Demands extends Depth {
  /** Closing panels count too. */
  readonly panels: readonly [least: number, most: number];
}

const USUAL: Readonly<Record<Level, Demands>> = {
  easy: { panels: [8, 12], playing: 4, decisions: 2, traps: 0 },
  medium: { panels: [16, 24], playing: 6, decisions: 3, traps: 1 },
  hard: { panels: [26, 48], playing: 10, decisions: 4, traps: 1 },
};

export const demandsOf = (game: Game, level: Level): Demands => ({
  ...USUAL[level],
  ...panelingOf(game).depth?.[level],
});

/** With more of them marked in one panel, a child could not pick out the new one. */
const MOST_LAST_MOVES = 2;

/** How much of a game a child gets to play, or undefined if it does not suit the level. */
export function meritOf(
  game: Game,
  state: GameState,
  book: Gamebook,
  level: Level,
): number | undefined {
  const { panels, cells } = book;
  const demands = demandsOf(game, level);
  const [least, most] = demands.panels;
  const playing = panels.filter(({ result }) => !result).length;
  const fits =
    panels.length >= least &&
    panels.length <= most &&
    playing >= demands.playing &&
    panels.every((panel) => lastMovesOf(panel).size <= MOST_LAST_MOVES) &&
    cells.length <= cellsInAnOpening(game, state);
  if (!fits) return undefined;
  const route = [1, ...(winningRoute(book) ?? []).map(({ next }) => next)];
  const traps = route.filter((number) => isTrap(game, state, book, panels[number - 1])).length;
  if (traps < demands.traps || !numbersAreApart(game, state, book)) return undefined;
  return traps + playing / demands.playing - ambiguousPanels(book);
}

export const ambiguousPanels = ({ panels }: Gamebook): number =>
  panels.filter((panel) => lastMovesOf(panel).size > 1).length;

/** Whether one of the moves that tempt a beginner most throws the win away. */
function isTrap(
  game: Game,
  state: GameState,
  book: Gamebook,
  { moves, choices }: GamePanel,
): boolean {
  const sound = after(state, moves, () =>
    choices
      .filter(({ move }) => !isBlunder(state, move))
      .map(({ move, next }) => ({ next, appeal: game.puzzles.appeal(state, move) })),
  );
  const highest = Math.max(...sound.map(({ appeal }) => appeal));
  return sound.some(({ next, appeal }) => appeal === highest && !winningRoute(book, next));
}
