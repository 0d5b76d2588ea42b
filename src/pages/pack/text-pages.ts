import type { TextPage } from '../../catalogue/template.ts';
import { fixed, flow } from '../layout/flow.ts';
import type { Page, PageContext } from '../layout/page-context.ts';

/** The author's own words, as typed. Each line is a paragraph. */
export function textPages(context: PageContext, { title, text }: TextPage): Page[] {
  const style = { size: 'pitch', width: context.width } as const;
  const strips = text
    .split('\n')
    .filter((paragraph) => paragraph.trim() !== '')
    .map((paragraph) => ({
      ...fixed(context.type.text(paragraph.trim(), style)),
      split: () =>
        context.type
          .inParts(paragraph.trim(), style, context.height / 4)
          .map((part) => fixed(part)),
    }));
  const heading = context.header(title);
  const laterHeading = context.header(title, { size: 'subtitle' });
  return strips.length === 0
    ? [{ body: heading, bookmarks: [title] }]
    : flow(context, [{ heading, laterHeading, bookmark: title, strips, gap: 4 }]);
}
