import { phrase } from '../../base/phrase.ts';
import { pills } from '../game/rules-block.ts';
import { inBox, layered, row, ruled, space, stack } from '../layout/block.ts';
import type { Block } from '../layout/block.ts';
import type { Press } from '../layout/press.ts';
import type { Handout } from './class-set.ts';

const LINE_HEIGHT = 9;
const DATE_WIDTH = 30;

/** The game's title with the sheet's version, over lines for the name and the date. */
export function sheetHeading(press: Press, title: string, handout: Handout): Block {
  return stack([titleWithTags(press, title, handout), nameAndDate(press, handout)], 1);
}

function titleWithTags(press: Press, title: string, { version, standIn }: Handout): Block {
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
