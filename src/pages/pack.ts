import { UserError } from '../base/errors.ts';
import { memoize, sum } from '../base/lists.ts';
import type { Choice } from '../catalogue/choices.ts';
import type { Section, Template } from '../catalogue/template.ts';
import type { SceneDocument } from '../scene/scene.ts';
import { contentsPages, gameLine, sectionLine } from './contents.ts';
import type { ContentsLine, PuzzleSection } from './contents.ts';
import { coverPage } from './cover.ts';
import { gamePages, withSpareBoards } from './game-pages.ts';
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
    const fromPuzzles = puzzleChapters(press, puzzles, choices);
    const chaptersOf: Record<Section, () => Chapter[]> = {
      cover: () => [{ pages: [coverPage(press, template.title, template.subtitle)] }],
      contents: () => [CONTENTS],
      games: () => choices.map(gameChapter),
      puzzles: () => fromPuzzles('puzzles'),
      // The hints stand between, so that no answer is on the back of a puzzle or facing it.
      answers: () => [...fromPuzzles('hints'), ...fromPuzzles('answers')],
    };
    const pages = withContents(
      press,
      template.sections.flatMap((section) => chaptersOf[section]()),
    );
    if (pages.length <= maxPages)
      return { document: press.bind(template.title, pages), choices, puzzles };
    if (choices.length === 1) {
      throw new UserError(
        `even with one game this pack takes ${pages.length} pages; --max-pages must be ${pages.length} or more`,
      );
    }
  }
}

/** Each of these chapters ends with spare boards, where its last page has room for some. */
function puzzleChapters(
  press: Press,
  puzzles: readonly PuzzleToPrint[],
  choices: readonly Choice[],
): (section: PuzzleSection) => Chapter[] {
  const numbered = numberPuzzles(press.voice, puzzles);
  const layouts = { puzzles: puzzlePages, hints: hintPages, answers: keyPages };
  return (section) => {
    const pages = layouts[section](press, numbered);
    if (pages.length === 0) return [];
    const turn = Object.keys(layouts).indexOf(section) % choices.length;
    const filled = withSpareBoards(
      press,
      pages,
      [...choices.slice(turn), ...choices.slice(0, turn)],
      section,
    );
    return [{ pages: filled, line: sectionLine(press, section, puzzles.length) }];
  };
}

/** Holds the place of the contents until the other chapters are known. */
const CONTENTS: Chapter = { pages: [] };

function withContents(press: Press, chapters: readonly Chapter[]): Page[] {
  const pagesOf = (chapter: Chapter, contents: readonly Page[]): readonly Page[] =>
    chapter === CONTENTS ? contents : chapter.pages;
  const contentsAfter = (draft: readonly Page[]): Page[] => {
    const lines = chapters.flatMap(({ line }, index) => {
      const before = sum(chapters.slice(0, index).map((chapter) => pagesOf(chapter, draft).length));
      return line ? [{ ...line, page: before + 1 }] : [];
    });
    return contentsPages(press, lines);
  };
  // The page numbers depend on the length of the contents, which a first draft gives.
  const contents = contentsAfter(contentsAfter([]));
  return chapters.flatMap((chapter) => pagesOf(chapter, contents));
}
