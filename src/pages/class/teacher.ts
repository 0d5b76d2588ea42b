import { phrase } from '../../base/phrase.ts';
import type { TEACHER_SECTIONS } from '../../catalogue/template-schema.ts';
import { enlarged, scaleToFit } from '../../scene/picture.ts';
import { inBox, stack } from '../layout/block.ts';
import { flow } from '../layout/flow.ts';
import type { Run } from '../layout/flow.ts';
import type { Page, Press } from '../layout/press.ts';
import { whoseTurn } from '../puzzle/card-words.ts';
import { keyRun } from '../puzzle/key-pages.ts';
import { numberPuzzles } from '../puzzle/numbered-puzzle.ts';
import type { NumberedPuzzle, PuzzleToPrint } from '../puzzle/numbered-puzzle.ts';
import { taskOf } from '../puzzle/puzzle-pages.ts';
import type { ClassGame } from './class-set.ts';
import { lessonPages } from './lesson-page.ts';
import { markingPages } from './marking-grid.ts';

export type TeacherSection = (typeof TEACHER_SECTIONS)[number];

export function teacherPages(
  press: Press,
  game: ClassGame,
  sections: readonly TeacherSection[],
): Page[] {
  const layouts: Record<TeacherSection, () => Page[]> = {
    lesson: () => lessonPages(press, game.choice),
    projector: () => (game.shared ? [projectorPage(press, game.shared)] : []),
    marking: () => markingPages(press, game),
    keys: () => flow(press, keyRuns(press, game)),
  };
  return sections.flatMap((section) => layouts[section]());
}

/** The class's puzzle has no number of its own. */
const unnumbered = (press: Press, puzzle: PuzzleToPrint): NumberedPuzzle => ({
  ...numberPuzzles(press.voice, [puzzle])[0],
  number: 0,
});

/** One puzzle, as large as the page allows, with nothing that gives it away. */
function projectorPage(press: Press, shared: PuzzleToPrint): Page {
  const puzzle = unnumbered(press, shared);
  const { voice, state, key } = puzzle;
  const { view } = key.position.game;
  const title = voice.say(phrase('class-puzzle'));
  const size = press.width > 140 ? 'listed' : 'pitch';
  const top = stack(
    [
      press.header(title),
      press.type.text(taskOf([puzzle]), { size, width: press.width }),
      whoseTurn(press, puzzle, press.width, size),
    ],
    2,
  );
  const picture = { ...view.picture(state, true), spaces: [] };
  const height = press.height - top.height - 4;
  const scale = scaleToFit(picture, press.width, height);
  // Labels and lines grow with the board, to be read from the back of the room.
  const board = press.figure(enlarged(picture, scale), scale, voice.say(view.describe(state)));
  return { body: stack([top, inBox(board, press.width, height)], 4), bookmarks: [title] };
}

function keyRuns(press: Press, { choice, handouts, shared }: ClassGame): Run[] {
  const voice = press.voice.forGame(choice.entry, choice.chosen);
  const versions = [...new Set(handouts.map(({ version }) => version))];
  const sets = [
    ...versions.map(({ labels, puzzles }) => ({
      labels,
      puzzles: numberPuzzles(press.voice, puzzles),
    })),
    ...(shared
      ? [{ labels: [phrase('the-class-puzzle')], puzzles: [unnumbered(press, shared)] }]
      : []),
  ];
  return sets.map(({ labels, puzzles }, index) => {
    const label = labels
      .map((each) => (typeof each === 'string' ? each : voice.say(each)))
      .join(', ');
    const run = keyRun(press, puzzles, {
      title: voice.say(label ? phrase('answers-for', { label }) : phrase('game-answers')),
    });
    return index === 0 ? run : { ...run, heading: run.laterHeading ?? run.heading };
  });
}
