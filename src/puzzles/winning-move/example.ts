import { chunks } from '../../base/lists.ts';
import { phrase, type Phrase } from '../../base/phrase.ts';
import { after, along, winnerOf } from '../../engine/play.ts';
import { rivalOf, type GameState, type Move } from '../../engine/state.ts';
import type { Game } from '../../games/game.ts';
import { moveName } from '../../games/position.ts';
import type { KeyFrame } from '../puzzle.ts';
import { joined, MOST_FRAMES } from './telling.ts';

/** For a position that has no argument: a proved line, in frames that give no reason. */
export function exampleFrames(game: Game, state: GameState, line: readonly Move[]): KeyFrame[] {
  const you = state.toMove;
  const told = along(state, line, (move) =>
    phrase(state.toMove === you ? 'you-play' : 'rival-plays', {
      move: moveName(game, state, move),
    }),
  );
  const perFrame = Math.max(2, Math.ceil((line.length - 1) / (MOST_FRAMES.medium - 1)));
  let shown = 0;
  return [told.slice(0, 1), ...chunks(told.slice(1), perFrame)].map((moves) => {
    shown += moves.length;
    const ending = shown === line.length ? [resultOf(state, line)] : [];
    const caption = [phrase('example-moves', { moves: joined('then', moves) }), ...ending];
    return { moves: line.slice(0, shown), fresh: moves.length, caption, marks: [] };
  });
}

function resultOf(state: GameState, line: readonly Move[]): Phrase {
  const you = state.toMove;
  return after(state, line, () => {
    const winner = winnerOf(state);
    const outcome = winner === null ? 'draw' : winner === you ? 'win' : 'loss';
    const scores = state.scored ? state.scores?.() : undefined;
    if (!scores) return phrase('example-result', { outcome });
    const [yours, theirs] = [you, rivalOf(you)].map((player) => scores[player - 1]);
    return phrase('example-score', { outcome, yours, theirs });
  });
}
