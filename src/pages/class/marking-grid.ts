import { chunks, range, sum } from '../../base/lists.ts';
import { phrase } from '../../base/phrase.ts';
import { moveName } from '../../puzzles/key-text.ts';
import { framed, row, space } from '../layout/block.ts';
import type { Block } from '../layout/block.ts';
import { flow, roomLeft } from '../layout/flow.ts';
import type { Run } from '../layout/flow.ts';
import type { Page, Press } from '../layout/press.ts';
import { Table } from '../layout/table.ts';
import { numberPuzzles } from '../puzzle/numbered-puzzle.ts';
import type { NumberedPuzzle } from '../puzzle/numbered-puzzle.ts';
import type { ClassGame, Handout } from './class-set.ts';

// The least widths of the columns.
const NAME_WIDTH = 40;
const ANSWER_WIDTH = 24;
const TICK_BOX = 3.6;

/** The winning moves, student by puzzle. */
export function markingPages(press: Press, game: ClassGame): Page[] {
  const runs = markingRuns(press, game);
  const hasRoster = game.handouts.some(({ name, standIn }) => name !== '' || standIn !== undefined);
  return flow(press, hasRoster ? runs : runs.map((run) => withRowsToFillIn(press, run)));
}

/** Without a roster, each version's row is repeated down the page, for names to be written in. */
function withRowsToFillIn(press: Press, run: Run): Run {
  const height = sum(run.strips.map(({ least }) => least));
  const copies = 1 + Math.max(0, Math.floor(roomLeft(press, run) / height));
  return { ...run, strips: run.strips.flatMap((strip) => range(copies).map(() => strip)) };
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
