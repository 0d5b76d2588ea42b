import { demand } from '../base/errors.ts';
import { chunks } from '../base/lists.ts';
import { phrase } from '../base/phrase.ts';
import { LEVELS } from '../games/game.ts';
import { scaleToFit } from '../scene/picture.ts';
import type { Picture } from '../scene/picture.ts';
import { figure, framed, inBox, row, ruled, spread, stack, tagged } from './block.ts';
import type { Block } from './block.ts';
import { flow } from './flow.ts';
import type { Run, Strip } from './flow.ts';
import type { NumberedPuzzle } from './numbered-puzzle.ts';
import type { Page, Press } from './press.ts';
import { ROOM, TYPE } from './style.ts';
import { stars, token } from './symbols.ts';

const GAP = 3.5;
const PADDING = [2.6, 2.4] as const;
const AROUND_PICTURE = 1.5;

/** Each game's puzzles in cards, under a reminder of its rules. */
export function puzzlePages(press: Press, puzzles: readonly NumberedPuzzle[]): Page[] {
  const groups: NumberedPuzzle[][] = [];
  const reminderOf = ({ entry, voice }: NumberedPuzzle): string =>
    entry.id + voice.say(phrase('reminder'));
  for (const puzzle of puzzles) {
    const last = groups.at(-1);
    if (last && reminderOf(last[0]) === reminderOf(puzzle)) last.push(puzzle);
    else groups.push([puzzle]);
  }
  return flow(
    press,
    groups.map((group) => runOf(press, group)),
  );
}

function runOf(press: Press, puzzles: readonly NumberedPuzzle[]): Run {
  const [{ voice }] = puzzles;
  const title = voice.say(phrase('game-puzzles'));
  const areProper = puzzles.every(({ key }) => key.winners.length === 1);
  const intro = voice.paragraph([phrase('reminder'), phrase(areProper ? 'task' : 'task-open')]);
  const cardWidth = (columns: number): number =>
    (press.width - GAP * (columns - 1)) / columns - 2 * PADDING[0];
  const widest = Math.max(...puzzles.map((puzzle) => pictureOf(puzzle).box.width)) * ROOM.least;
  demand(
    widest <= cardWidth(1),
    `a puzzle of ${puzzles[0].entry.id} is too wide for ${press.paper.name} paper; choose a larger one`,
  );
  const goInThrees = puzzles.length % 2 === 1 && puzzles.length % 3 === 0 && widest <= cardWidth(3);
  const columns = goInThrees ? 3 : widest <= cardWidth(2) ? 2 : 1;
  const strips = chunks(puzzles, columns).map((inRow): Strip => {
    const cards = inRow.map((puzzle) => card(press, puzzle, cardWidth(inRow.length)));
    return {
      least: Math.max(...cards.map(({ least }) => least)),
      most: Math.max(...cards.map(({ most }) => most)),
      build: (height) =>
        row(
          cards.map((each) => each.build(height)),
          GAP,
        ),
    };
  });
  return {
    heading: press.header(title, { below: intro, size: TYPE.subtitle }),
    bookmark: title,
    strips,
    gap: GAP,
  };
}

function pictureOf({ key, state }: NumberedPuzzle): Picture {
  return key.position.game.view.picture(state, true);
}

function card(press: Press, puzzle: NumberedPuzzle, width: number): Strip {
  const { voice, state, key } = puzzle;
  const picture = pictureOf(puzzle);
  const [top, bottom] = [cardTop(press, puzzle, width), cardBottom(press, puzzle, width)];
  const around = top.height + bottom.height + 2 * (AROUND_PICTURE + PADDING[1]);
  const largest = Math.min(ROOM.most, width / picture.box.width);
  return {
    least: around + picture.box.height * ROOM.least,
    most: around + picture.box.height * largest + 6,
    build(height) {
      const scale = Math.min(largest, scaleToFit(picture, width, height - around));
      const board = figure(picture, scale, voice.say(key.position.game.view.describe(state)));
      const content = stack([top, inBox(board, width, height - around), bottom], AROUND_PICTURE);
      return tagged('section', framed(content, PADDING));
    },
  };
}

function cardTop(
  press: Press,
  { voice, number, level, state, key }: NumberedPuzzle,
  width: number,
): Block {
  const { type } = press;
  const { game } = key.position;
  const heading = type.text(voice.rich(phrase('puzzle', { number })), {
    size: TYPE.heading,
    bold: true,
    role: 'heading',
  });
  const rating = level
    ? [stars(LEVELS.indexOf(level) + 1, LEVELS.length, voice.say(phrase(`level-${level}`)))]
    : [];
  const mark = token(game, state.toMove);
  const isDiagram =
    game.boards?.hasRegions && game.boards.write(key.position.board).seed === undefined;
  const sentences = [
    phrase('your-turn'),
    ...(game.view.status?.(state) ?? []),
    ...(isDiagram ? [phrase('joined-circles')] : []),
  ];
  const textWidth = width - (mark.length > 0 ? mark[0].width + 1.5 : 0);
  const who = row([...mark, type.text(voice.paragraph(sentences), { width: textWidth })], 1.5);
  return stack([spread([heading, ...rating], width), who], 0.6);
}

function cardBottom(press: Press, { voice, code }: NumberedPuzzle, width: number): Block {
  const why = press.type.text(voice.rich(phrase('why')), { size: TYPE.caption });
  const answerLine = row([why, ruled(width - why.width - 1.5, 5)], 1.5, 1);
  if (!code) return answerLine;
  return stack([answerLine, press.type.text(code, { size: TYPE.code, width, align: 1 })], 0.8);
}
