import { memoize } from '../../base/lists.ts';
import { phrase } from '../../base/phrase.ts';
import type { Choice } from '../../catalogue/choices.ts';
import type { Section } from '../../catalogue/template.ts';
import { boardGrid } from '../game/board-grid.ts';
import { boardSupply } from '../game/board-supply.ts';
import type { BoardSupply } from '../game/board-supply.ts';
import { hasTwoColumns, panelsOf, rulesRun, stepsStrip, winBox } from '../game/rules-block.ts';
import { row, space, stack } from '../layout/block.ts';
import type { Block } from '../layout/block.ts';
import { atItsLeast, fixed, flow } from '../layout/flow.ts';
import type { Run, Strip } from '../layout/flow.ts';
import type { Page, Press } from '../layout/press.ts';

const GUTTER = 6;
const UNDER_HEADING = 2;

/** The heights that are tried for the practice boards, from the least up. */
const HEIGHT_STEP = 2;
const LEAST_HEIGHT = 40;

/** What a worksheet has before its puzzles: the rules, and boards to try them on with a partner. */
export class Introduction {
  /** The game as the practice boards have it, which is what the rules must describe. */
  readonly choice: Choice;
  readonly hasContent: boolean;
  private readonly supply: BoardSupply;

  constructor(
    private readonly press: Press,
    { entry, chosen }: Choice,
    private readonly sections: readonly Section[],
  ) {
    const { options, board } = entry.lesson?.practice ?? {};
    this.choice = { entry, chosen: { ...options, ...chosen } };
    this.supply = boardSupply(press, this.choice, 'practice', board);
    this.hasContent = sections.includes('rules') || sections.includes('practice');
  }

  /** With the worked example, and boards that fill the rest of the page. */
  pages(front: Omit<Run, 'strips'>): Page[] {
    return flow(this.press, [{ ...front, strips: this.full() }]);
  }

  private readonly full = memoize<void, Strip[]>(() => {
    const { press, choice } = this;
    const rules = this.sections.includes('rules')
      ? rulesRun(press, choice, panelsOf(choice), press.style.rules[0], ['mixUp']).strips
      : [];
    return [...rules, ...this.practice(press.width)];
  });

  /** As short as can be: the bare rules, with the boards beside them where there is room. */
  readonly brief = memoize<void, Strip[]>(() => {
    const { press } = this;
    // With neither, an empty strip still brings the heading, which has the name on it.
    if (!this.hasContent) return [fixed(space(0, 0))];
    if (!this.sections.includes('rules')) return this.practice(press.width);
    const narrow = Math.min(0.5 * press.width, this.supply.at(0).picture.box.width * 10.5 + 8);
    const [boards] = hasTwoColumns(press)
      ? this.practice(Math.max(narrow, 0.34 * press.width), true)
      : [];
    if (!boards) return [...this.rules(press.width), ...this.practice(press.width)];
    const words = stack(
      this.rules(press.width - GUTTER - atItsLeast(boards).width).map(atItsLeast),
      2.4,
    );
    const least = Math.max(words.height, boards.least);
    return [
      { least, most: least + 20, build: (height) => row([words, boards.build(height)], GUTTER, 0) },
    ];
  });

  private rules(width: number): Strip[] {
    const { press, supply } = this;
    const { rules, win } = this.choice.entry;
    const [style] = press.style.rules;
    return [
      stepsStrip(press, supply.voice, rules, width, style),
      fixed(winBox(press, supply.voice.fill(win), width, style.body)),
    ];
  }

  private practice(width: number, isOptional = false): Strip[] {
    const { press, supply } = this;
    if (!this.sections.includes('practice')) return [];
    const heading = press.type.heading(press.voice.rich(phrase('try-it')), width);
    const gridAt = memoize((height: number) =>
      boardGrid(press, supply, 0, width, height - heading.height - UNDER_HEADING),
    );
    let least = LEAST_HEIGHT;
    while (!gridAt(least) && least < press.height) least += HEIGHT_STEP;
    const smallest = gridAt(least);
    if (!smallest && isOptional) return [];
    if (!smallest) throw press.tooLarge(`the practice board of ${this.choice.entry.id}`);
    const build = memoize((height: number): Block =>
      stack([heading, (gridAt(height) ?? smallest).draw()], UNDER_HEADING),
    );
    return [{ least, most: press.height, build }];
  }
}
