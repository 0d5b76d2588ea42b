import { sum } from '../../base/lists.ts';
import { phrase, plainText, spaced, type RichText } from '../../base/phrase.ts';
import type { Choice } from '../../catalogue/choices.ts';
import type { Lesson } from '../../catalogue/lesson.ts';
import type { Translator } from '../../catalogue/translator.ts';
import { hasTwoColumns, pills, winBox } from '../game/rules-block.ts';
import { row, stack, type Block } from '../layout/block.ts';
import { fixed, flow, type Passage, type Strip } from '../layout/flow.ts';
import type { Page, PageContext } from '../layout/page-context.ts';
import { ACCENT } from '../layout/style.ts';
import { whoWinsRun } from './who-wins-table.ts';

const GUTTER = 7;
const GAP = 2;
const BETWEEN_TOPICS = 4;

/** How to teach a game. One page where the paper has room for two columns. */
export function lessonPages(context: PageContext, { entry, overrides }: Choice): Page[] {
  const { lesson } = entry;
  if (!lesson) return [];
  const translator = context.translator.forGame(entry, overrides);
  const title = translator.say(phrase('lesson'));
  const facts = [
    phrase('grades', { grades: plainText(translator.fill(lesson.grades)) }),
    phrase('minutes', { count: sum(lesson.plan.map(({ minutes }) => minutes)) }),
  ];
  const width = hasTwoColumns(context) ? (context.width - GUTTER) / 2 : context.width;
  const [idea, plan, questions, guesses] = topicsOf(context, translator, lesson, width);
  const column = (topics: readonly Block[][]): Block =>
    stack(
      topics.map((blocks) => stack(blocks, GAP)),
      BETWEEN_TOPICS,
    );
  const inOneColumn = [idea, plan, questions, guesses].flat().map((block) => fixed(block));
  const inTwoColumns = (): Strip[] => {
    const columns = [
      [idea, guesses],
      [plan, questions],
    ];
    return [{ ...fixed(row(columns.map(column), GUTTER, 0)), split: () => inOneColumn }];
  };
  const laterHeading = context.header(title, { size: 'subtitle' });
  const text: Passage = {
    heading: context.header(title, {
      aside: pills(
        context,
        facts.map((fact) => translator.rich(fact)),
      ),
    }),
    laterHeading,
    bookmark: title,
    strips: hasTwoColumns(context) ? inTwoColumns() : inOneColumn,
    gap: hasTwoColumns(context) ? 3 : GAP + 0.5,
  };
  return flow(context, [text, whoWinsRun(context, { entry, overrides }, lesson)]);
}

/** Each topic as blocks, the first of which carries its heading. */
function topicsOf(
  context: PageContext,
  translator: Translator,
  lesson: Lesson,
  width: number,
): Block[][] {
  const { type } = context;
  const text = (words: RichText): Block => type.text(words, { size: 'key', width });
  const led = (lead: RichText, rest: string): Block =>
    text(
      spaced(
        lead.map((span) => ({ ...span, bold: true })),
        translator.fill(rest),
      ),
    );
  const topic = (heading: RichText, [first, ...rest]: readonly Block[]): Block[] => [
    stack([type.heading(heading, width, ACCENT), first], 0.8),
    ...rest,
  ];
  const secret = spaced(translator.rich(phrase('secret')), translator.fill(lesson.secret));
  return [
    topic(translator.rich(phrase('the-idea', { idea: plainText(translator.fill(lesson.idea)) })), [
      text(translator.fill(lesson.about)),
      winBox(context, secret, width, context.style.sizes.key),
    ]),
    topic(
      translator.rich(phrase('plan')),
      lesson.plan.map(({ minutes, step }) =>
        led(translator.rich(phrase('plan-minutes', { count: minutes })), step),
      ),
    ),
    topic(
      translator.rich(phrase('questions')),
      lesson.questions.map(({ ask, answer }) => led(translator.fill(ask), answer)),
    ),
    topic(
      translator.rich(phrase('wrong-guesses')),
      lesson.wrongGuesses.map(({ guess, truth }) =>
        led(translator.rich(phrase('quoted', { words: plainText(translator.fill(guess)) })), truth),
      ),
    ),
  ];
}
