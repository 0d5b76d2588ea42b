import { memoize } from '../../base/lists.ts';
import { phrase } from '../../base/phrase.ts';
import type { Choice } from '../../catalogue/choices.ts';
import { noteText } from '../../catalogue/summary.ts';
import type { Section } from '../../catalogue/template.ts';
import { boardGrid } from '../game/board-grid.ts';
import { boardSupply, type BoardSupply } from '../game/board-supply.ts';
import {
  hasTwoColumns,
  panelsOf,
  rulesRun,
  stepsStrip,
  winBox,
  withOtherExamples,
} from '../game/rules-block.ts';
import { row, space, stack, type Block } from '../layout/block.ts';
import { atItsLeast, fixed, type Strip } from '../layout/flow.ts';
import type { PageContext } from '../layout/page-context.ts';
import type { RulesStyle } from '../layout/style.ts';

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
  /** What the rules may be set in, with the usual one first. */
  readonly styles: readonly RulesStyle[];
  private readonly supply: BoardSupply;

  constructor(
    private readonly context: PageContext,
    { entry, overrides }: Choice,
    private readonly sections: readonly Section[],
  ) {
    const { options, board } = entry.lesson?.practice ?? {};
    this.choice = { entry, overrides: { ...options, ...overrides } };
    this.supply = boardSupply(context, this.choice, 'practice', board);
    this.styles = withOtherExamples(context.style.rules[0]);
    this.hasContent = sections.includes('rules') || sections.includes('practice');
  }

  /** With the worked example, and boards that fill the rest of the page. */
  readonly full = memoize((style: RulesStyle): Strip[] => {
    // With neither, an empty strip still brings the heading, which has the name on it.
    if (!this.hasContent) return [fixed(space(0, 0))];
    const { context, choice } = this;
    const rules = this.sections.includes('rules')
      ? rulesRun(context, choice, panelsOf(choice), style, ['mixUp']).strips
      : [];
    return [...rules, ...this.wholePractice()];
  });

  private readonly wholePractice = memoize<void, Strip[]>(() => this.practice(this.context.width));

  /** Without the example, and with the boards beside the rules where there is room. */
  readonly brief = memoize((warns: boolean): Strip[] => {
    const { context } = this;
    if (!this.sections.includes('rules')) return this.full(this.styles[0]);
    const narrow = Math.min(0.5 * context.width, this.supply.at(0).picture.box.width * 10.5 + 8);
    const [boards] = hasTwoColumns(context)
      ? this.practice(Math.max(narrow, 0.34 * context.width), true)
      : [];
    if (!boards) return [...this.rules(context.width, warns), ...this.wholePractice()];
    const words = stack(
      this.rules(context.width - GUTTER - atItsLeast(boards).width, warns).map(atItsLeast),
      2.4,
    );
    const least = Math.max(words.height, boards.least);
    return [
      { least, most: least + 20, build: (height) => row([words, boards.build(height)], GUTTER, 0) },
    ];
  });

  private rules(width: number, warns: boolean): Strip[] {
    const { context, supply } = this;
    const { rules, win } = this.choice.entry;
    const [style] = context.style.rules;
    const warnings = warns ? noteText(supply.translator, this.choice.entry, 'mixUp') : [];
    return [
      stepsStrip(context, supply.translator, rules, width, style),
      fixed(winBox(context, supply.translator.fill(win), width, style.body)),
      ...warnings.map((text) => fixed(context.type.text(text, { width, size: style.body }))),
    ];
  }

  private practice(width: number, isOptional = false): Strip[] {
    const { context, supply } = this;
    if (!this.sections.includes('practice')) return [];
    const heading = context.type.heading(context.translator.rich(phrase('try-it')), width);
    const gridAt = memoize((height: number) =>
      boardGrid(context, supply, 0, width, height - heading.height - UNDER_HEADING),
    );
    let least = LEAST_HEIGHT;
    while (!gridAt(least) && least < context.height) least += HEIGHT_STEP;
    const smallest = gridAt(least);
    if (!smallest && isOptional) return [];
    if (!smallest) throw context.tooLarge(`the practice board of ${this.choice.entry.id}`);
    const build = memoize((height: number): Block =>
      stack([heading, (gridAt(height) ?? smallest).draw()], UNDER_HEADING),
    );
    return [{ least, most: context.height, build }];
  }
}
