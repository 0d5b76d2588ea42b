import { memoize } from '../../base/lists.ts';
import { phrase } from '../../base/phrase.ts';
import type { Choice } from '../../catalogue/choices.ts';
import type { Section } from '../../catalogue/template.ts';
import { endingWithBoards, withSpareBoards } from '../game/spare-boards.ts';
import { inBox, layered, row, ruled, space, stack } from '../layout/block.ts';
import type { Block } from '../layout/block.ts';
import { flow } from '../layout/flow.ts';
import type { Run } from '../layout/flow.ts';
import type { Page, Press } from '../layout/press.ts';
import { pills } from '../game/rules-block.ts';
import { numberPuzzles } from '../puzzle/numbered-puzzle.ts';
import { BETWEEN_CARDS, cardStrips, taskOf } from '../puzzle/puzzle-pages.ts';
import type { Handout } from './class-set.ts';
import { Introduction } from './introduction.ts';

/** A sheet of paper has two. */
export const SIDES = 2;

const LINE_HEIGHT = 9;
const DATE_WIDTH = 30;

export interface SheetLayoutOptions {
  readonly sections: readonly Section[];
  readonly showsCodes: boolean;
  /** Whether each sheet must have an even number of sides. */
  readonly isDuplex: boolean;
}

/** Lays out the students' sheets of one game. What they have in common is made once. */
export function worksheetLayout(
  press: Press,
  choice: Choice,
  { sections, showsCodes, isDuplex }: SheetLayoutOptions,
): (handout: Handout) => Page[] {
  const introduction = new Introduction(press, choice, sections);
  const practice = [introduction.choice];
  const blankBack = memoize<void, Page>(() =>
    withSpareBoards(press, { body: space(0, 0) }, practice, 'back'),
  );

  return (handout) => {
    const { name, version } = handout;
    const { title } = choice.entry;
    const heading = stack([titleOf(press, title, handout), nameAndDate(press, handout)], 1);
    const named = name === '' ? title : press.voice.say(phrase('sheet-of', { title, name }));
    const laterHeading = press.header(named, { size: 'subtitle' });
    const front = { heading, laterHeading, bookmark: named, gap: 3 };
    const puzzles = sections.includes('puzzles') ? numberPuzzles(press.voice, version.puzzles) : [];

    const cardsUnder = (top: Block): Run[] => {
      if (puzzles.length === 0) return [];
      const task = press.type.text(taskOf(puzzles), { width: press.width });
      const onLaterPages = press.setup.largePrint ? laterHeading : stack([laterHeading, task], 1.5);
      const options = { wantsReason: true, hidesCode: !showsCodes };
      const strips = cardStrips(press, puzzles, press.height - onLaterPages.height, options);
      return [
        {
          heading: stack([top, task], 1.5),
          laterHeading: onLaterPages,
          strips,
          gap: BETWEEN_CARDS,
        },
      ];
    };
    // The game on the front and the puzzles on the back is best. Large puzzles need some of the front too.
    const apart = [...introduction.pages(front), ...flow(press, cardsUnder(laterHeading))];
    const together = (): Page[] =>
      flow(press, [
        { ...front, strips: introduction.brief() },
        ...cardsUnder(press.type.heading(press.voice.rich(phrase('puzzles')))),
      ]);
    const pages =
      apart.length <= SIDES && introduction.hasContent
        ? apart
        : shorter(apart, together(), introduction.hasContent);

    const filled = endingWithBoards(press, pages, practice, 'spare');
    const sides = isDuplex && filled.length % SIDES === 1 ? [...filled, blankBack()] : filled;
    return sides.map((page, index) => ({ ...page, number: index + 1 }));
  };
}

function shorter(apart: Page[], together: Page[], hasFront: boolean): Page[] {
  return hasFront && apart.length <= together.length ? apart : together;
}

function titleOf(press: Press, title: string, { version, standIn }: Handout): Block {
  const tags = [
    ...(standIn === undefined ? [] : [phrase('student-number', { number: standIn })]),
    ...(version.letter === undefined ? [] : [phrase('version', { letter: version.letter })]),
  ];
  const aside =
    tags.length > 0
      ? pills(
          press,
          tags.map((tag) => press.voice.rich(tag)),
        )
      : undefined;
  return press.header(title, { aside });
}

function nameAndDate(press: Press, { name }: Handout): Block {
  const { type, voice, style } = press;
  const [nameLabel, dateLabel] = ['name', 'date'].map((word) =>
    type.text(voice.rich(phrase(word)), { bold: true }),
  );
  const date = row([dateLabel, ruled(DATE_WIDTH, LINE_HEIGHT)], 2, 1);
  const isStacked = press.width < 120 * style.zoom && press.setup.largePrint;
  const width = press.width - nameLabel.width - 2 - (isStacked ? 0 : date.width + 5);
  const written =
    name === ''
      ? space(0, 0)
      : type.fitted(name, width, style.sizes.caption, { size: style.sizes.listed });
  const height = Math.max(LINE_HEIGHT, written.height);
  const line = layered(
    ruled(width, height),
    stack([space(0, height - written.height), inBox(written, width, written.height, 0)]),
  );
  const named = row([nameLabel, line], 2, 1);
  return isStacked ? stack([named, date]) : row([named, date], 5, 1);
}
