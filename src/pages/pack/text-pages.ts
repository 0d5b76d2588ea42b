import type { TextPage } from '../../catalogue/template.ts';
import { fixed, flow } from '../layout/flow.ts';
import type { Page, Press } from '../layout/press.ts';

/** The author's own words, as typed. Each line is a paragraph. */
export function textPages(press: Press, { title, text }: TextPage): Page[] {
  const style = { size: 'pitch', width: press.width } as const;
  const strips = text
    .split('\n')
    .filter((paragraph) => paragraph.trim() !== '')
    .map((paragraph) => ({
      ...fixed(press.type.text(paragraph.trim(), style)),
      split: () =>
        press.type.inParts(paragraph.trim(), style, press.height / 4).map((part) => fixed(part)),
    }));
  const heading = press.header(title);
  const laterHeading = press.header(title, { size: 'subtitle' });
  return strips.length === 0
    ? [{ body: heading, bookmarks: [title] }]
    : flow(press, [{ heading, laterHeading, bookmark: title, strips, gap: 4 }]);
}
