import type { Block } from './block.ts';
import type { Page } from './page-context.ts';

/** What stands in for a page's number while the room for it is measured. */
const WIDEST_NUMBER = 888;

/** Lets pages refer to each other. Blocks are drawn late, so by then every number is known. */
export class References {
  private readonly numbers = new Map<string, number>();

  /** To be called once the pages are in their final order. */
  settle(pages: readonly Page[]): void {
    pages.forEach(({ anchors = [] }, index) => {
      for (const anchor of anchors) this.numbers.set(anchor, index + 1);
    });
  }

  /** A link to the page that has `anchor`. */
  link(anchor: string, draw: (page: number) => Block, alt: (page: number) => string): Block {
    const { width, height } = draw(WIDEST_NUMBER);
    return {
      width,
      height,
      at: ([x, y]) => {
        const page = this.numbers.get(anchor);
        if (page === undefined) throw new Error(`no page has the anchor "${anchor}"`);
        const children = draw(page).at([x, y]);
        return [{ kind: 'link', alt: alt(page), box: { x, y, width, height }, page, children }];
      },
    };
  }
}

export function anchored<P extends Page>(pages: readonly P[], anchor: string): P[] {
  return pages.with(0, { ...pages[0], anchors: [anchor, ...(pages[0].anchors ?? [])] });
}
