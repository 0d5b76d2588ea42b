import { after } from '../engine/play.ts';
import { positionData, stateOf, writeLine } from '../games/position.ts';
import { gamebookOf, type Gamebook } from '../puzzles/beat-the-page/panels.ts';
import type { Puzzle } from '../puzzles/puzzle.ts';
import type { BeatThePageReport, CommonPuzzleFields } from './shapes.ts';

export function reportBeatThePage(
  puzzle: Puzzle<Gamebook>,
): Omit<BeatThePageReport, keyof CommonPuzzleFields> {
  const { position, line } = puzzle;
  const { game } = position;
  const { panels } = gamebookOf(puzzle);
  const state = stateOf(position);
  return {
    kind: 'beat-the-page',
    position: positionData(position),
    answer: game.notation.write(state, line[0]),
    panels: panels
      .filter(({ result }) => !result)
      .map(({ number, moves, choices }) => ({
        number,
        moves: writeLine(game, state, moves),
        choices: after(state, moves, () =>
          choices.map((choice) => {
            const [move, ...replies] = writeLine(game, state, [choice.move, ...choice.replies]);
            return { move, replies, next: panels[choice.next - 1].result ?? choice.next };
          }),
        ),
      })),
  };
}
