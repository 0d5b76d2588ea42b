import { UserError } from '../base/errors.ts';
import { memoize, sum } from '../base/lists.ts';
import { phrase } from '../base/phrase.ts';
import type { Choice } from '../catalogue/choices.ts';
import type { Section, Template } from '../catalogue/template.ts';
import type { SceneDocument } from '../scene/scene.ts';
import { contentsPages, gameLine } from './contents.ts';
import type { ContentsLine } from './contents.ts';
import { coverPage } from './cover.ts';
import { gamePages } from './game-pages.ts';
import { hintPages, keyPages } from './key-pages.ts';
import { numberPuzzles } from './numbered-puzzle.ts';
import type { PuzzleToPrint } from './numbered-puzzle.ts';
import type { Page, Press } from './press.ts';
import { puzzlePages } from './puzzle-pages.ts';

export interface PackOrder<P> {
  readonly template: Template;
  readonly choices: readonly Choice[];
  readonly maxPages?: number;
  puzzlesFor(choice: Choice): readonly P[];
}

export interface Pack<P> {
  readonly document: SceneDocument;
  readonly choices: readonly Choice[];
  readonly puzzles: readonly P[];
}

interface Chapter {
  readonly pages: readonly Page[];
  /** Its line in the contents, if it has one. */
  readonly line?: Omit<ContentsLine, 'page'>;
}

/** A whole document. To keep within `maxPages`, games are left off the end of the list. */
export function layOutPack<P extends PuzzleToPrint>(press: Press, order: PackOrder<P>): Pack<P> {
  const { template, maxPages = Infinity } = order;
  const gameChapter = memoize((choice: Choice): Chapter => ({
    pages: gamePages(press, choice, { pages: template.pagesPerGame }).pages,
    line: gameLine(press, choice),
  }));
  const puzzlesFor = memoize((choice: Choice) =>
    template.sections.includes('puzzles') ? order.puzzlesFor(choice) : [],
  );
  for (let { choices } = order; ; choices = choices.slice(0, -1)) {
    const puzzles = choices.flatMap(puzzlesFor);
    const pages = packPages(press, template, () => choices.map(gameChapter), puzzles);
    if (pages.length <= maxPages)
      return { document: press.bind(template.title, pages), choices, puzzles };
    if (choices.length === 1) {
      throw new UserError(
        `even with one game this pack takes ${pages.length} pages; --max-pages must be ${pages.length} or more`,
      );
    }
  }
}

function packPages(
  press: Press,
  template: Template,
  games: () => Chapter[],
  puzzles: readonly PuzzleToPrint[],
): Page[] {
  const { voice } = press;
  const numbered = numberPuzzles(voice, puzzles);
  const chapter = (name: string, pages: readonly Page[]): Chapter[] =>
    pages.length === 0
      ? []
      : [
          {
            pages,
            line: {
              title: voice.say(phrase(name)),
              about: [voice.rich(phrase(`${name}-about`, { count: numbered.length }))],
            },
          },
        ];
  const chaptersOf: Record<Section, () => Chapter[]> = {
    cover: () => [{ pages: [coverPage(press, template.title, template.subtitle)] }],
    contents: () => [],
    games,
    puzzles: () => chapter('puzzles', puzzlePages(press, numbered)),
    // The hints stand between, so that no answer is on the back of a puzzle or facing it.
    answers: () => [
      ...chapter('hints', hintPages(press, numbered)),
      ...chapter('answers', keyPages(press, numbered)),
    ],
  };
  const sections = template.sections.map((section) => chaptersOf[section]());

  const withContents = (contents: readonly Page[]): Chapter[] =>
    sections.flatMap((chapters, index) =>
      template.sections[index] === 'contents' ? [{ pages: contents }] : chapters,
    );
  const contentsOf = (chapters: readonly Chapter[]): Page[] =>
    contentsPages(
      press,
      chapters.flatMap(({ line }, index) =>
        line
          ? [{ ...line, page: 1 + sum(chapters.slice(0, index).map(({ pages }) => pages.length)) }]
          : [],
      ),
    );
  // The page numbers depend on the length of the contents, which a first draft gives.
  const draft = contentsOf(withContents([]));
  return withContents(contentsOf(withContents(draft))).flatMap(({ pages }) => pages);
}
