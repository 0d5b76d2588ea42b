import { chunks, range } from '../../base/lists.ts';
import { phrase } from '../../base/phrase.ts';
import type { TEACHER_SECTIONS } from '../../catalogue/template-schema.ts';
import { moveName } from '../../puzzles/key-text.ts';
import { enlarged, scaleToFit } from '../../scene/picture.ts';
import { framed, inBox, row, space, stack } from '../layout/block.ts';
import type { Block } from '../layout/block.ts';
import { flow } from '../layout/flow.ts';
import type { Run } from '../layout/flow.ts';
import type { Page, Press } from '../layout/press.ts';
import { Table } from '../layout/table.ts';
import { whoseTurn } from '../puzzle/card-words.ts';
import { keyRun } from '../puzzle/key-pages.ts';
import { numberPuzzles } from '../puzzle/numbered-puzzle.ts';
import type { NumberedPuzzle, PuzzleToPrint } from '../puzzle/numbered-puzzle.ts';
import { taskOf } from '../puzzle/puzzle-pages.ts';
import type { ClassGame, Handout } from './class-set.ts';
import { lessonPages } from './lesson-page.ts';

export type TeacherSection = (typeof TEACHER_SECTIONS)[number];

// The least widths in the marking grid.
const NAME_WIDTH = 40;
const ANSWER_WIDTH = 24;
const TICK_BOX = 3.6;

export function teacherPages(
  press: Press,
  game: ClassGame,
  sections: readonly TeacherSection[],
): Page[] {
  const layouts: Record<TeacherSection, () => Page[]> = {
    lesson: () => lessonPages(press, game.choice),
    projector: () => (game.shared ? [projectorPage(press, game.shared)] : []),
    marking: () => flow(press, markingRuns(press, game)),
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

function markingRuns(press: Press, { choice, handouts }: ClassGame): Run[] {
  const { type, style } = press;
  const voice = press.voice.forGame(choice.entry, choice.chosen);
  const count = Math.max(...handouts.map(({ version }) => version.puzzles.length));
  const across = Math.max(1, Math.floor((press.width / style.zoom - NAME_WIDTH) / ANSWER_WIDTH));
  const title = voice.say(phrase('marking'));
  const box = framed(space(TICK_BOX, TICK_BOX), [0, 0], { stroke: { width: 0.75 }, corner: 0.5 });
  const answer =
    (puzzle: NumberedPuzzle) =>
    (width: number): Block => {
      const { key, state } = puzzle;
      const name = puzzle.voice.rich(moveName(key.position.game, state, key.winners[0]));
      return row([box, type.text(name, { size: 'caption', width: width - TICK_BOX - 1.5 })], 1.5);
    };

  return chunks(range(count), Math.ceil(count / Math.ceil(count / across))).map(
    (columns, index) => {
      const table = new Table(
        press,
        press.width,
        [NAME_WIDTH, ...columns.map(() => ANSWER_WIDTH)],
        'caption',
      );
      const strips = handouts.map((handout) => {
        const puzzles = numberPuzzles(press.voice, handout.version.puzzles);
        const cells = columns.map((column) =>
          column < puzzles.length ? answer(puzzles[column]) : '',
        );
        return table.row([rowName(press, handout), ...cells], 6, 3);
      });
      const heads = columns.map((column) => voice.rich(phrase('puzzle', { number: column + 1 })));
      return {
        heading: press.header(title, {
          below: voice.rich(phrase('marking-intro')),
          size: 'subtitle',
        }),
        bookmark: index === 0 ? title : undefined,
        tableHead: table.head([voice.rich(phrase('student')), ...heads]),
        strips,
        gap: 0,
      };
    },
  );
}

function rowName({ voice }: Press, { name, standIn, version }: Handout): string {
  const student =
    standIn === undefined ? name : voice.say(phrase('student-number', { number: standIn }));
  const others = version.labels.flatMap((label) =>
    typeof label === 'string' ? [label] : [voice.say(label)],
  );
  return [...new Set([student, ...others])].filter(Boolean).join(' · ');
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
