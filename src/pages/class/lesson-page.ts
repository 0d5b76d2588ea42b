import { sum } from '../../base/lists.ts';
import { phrase, plainText, spaced } from '../../base/phrase.ts';
import type { RichText } from '../../base/phrase.ts';
import type { Choice } from '../../catalogue/choices.ts';
import type { Lesson } from '../../catalogue/lesson.ts';
import type { Voice } from '../../catalogue/voice.ts';
import { hasTwoColumns, pills, winBox } from '../game/rules-block.ts';
import { row, stack } from '../layout/block.ts';
import type { Block } from '../layout/block.ts';
import { fixed, flow } from '../layout/flow.ts';
import type { Run, Strip } from '../layout/flow.ts';
import type { Page, Press } from '../layout/press.ts';
import { ACCENT } from '../layout/style.ts';
import { whoWinsRun } from './who-wins-table.ts';

const GUTTER = 7;
const GAP = 2;
const BETWEEN_TOPICS = 4;

/** How to teach a game. One page where the paper has room for two columns. */
export function lessonPages(press: Press, { entry, chosen }: Choice): Page[] {
  const { lesson } = entry;
  if (!lesson) return [];
  const voice = press.voice.forGame(entry, chosen);
  const title = voice.say(phrase('lesson'));
  const facts = [
    phrase('grades', { grades: plainText(voice.fill(lesson.grades)) }),
    phrase('minutes', { count: sum(lesson.plan.map(({ minutes }) => minutes)) }),
  ];
  const width = hasTwoColumns(press) ? (press.width - GUTTER) / 2 : press.width;
  const [idea, plan, questions, guesses] = topicsOf(press, voice, lesson, width);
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
  const laterHeading = press.header(title, { size: 'subtitle' });
  const text: Run = {
    heading: press.header(title, {
      aside: pills(
        press,
        facts.map((fact) => voice.rich(fact)),
      ),
    }),
    laterHeading,
    bookmark: title,
    strips: hasTwoColumns(press) ? inTwoColumns() : inOneColumn,
    gap: hasTwoColumns(press) ? 3 : GAP + 0.5,
  };
  return flow(press, [text, whoWinsRun(press, { entry, chosen }, lesson)]);
}

/** Each topic as blocks, the first of which carries its heading. */
function topicsOf(press: Press, voice: Voice, lesson: Lesson, width: number): Block[][] {
  const { type } = press;
  const text = (words: RichText): Block => type.text(words, { size: 'key', width });
  const led = (lead: RichText, rest: string): Block =>
    text(
      spaced(
        lead.map((span) => ({ ...span, bold: true })),
        voice.fill(rest),
      ),
    );
  const topic = (heading: RichText, [first, ...rest]: readonly Block[]): Block[] => [
    stack([type.heading(heading, width, ACCENT), first], 0.8),
    ...rest,
  ];
  const secret = spaced(voice.rich(phrase('secret')), voice.fill(lesson.secret));
  return [
    topic(voice.rich(phrase('the-idea', { idea: plainText(voice.fill(lesson.idea)) })), [
      text(voice.fill(lesson.about)),
      winBox(press, secret, width, press.style.sizes.key),
    ]),
    topic(
      voice.rich(phrase('plan')),
      lesson.plan.map(({ minutes, step }) =>
        led(voice.rich(phrase('plan-minutes', { count: minutes })), step),
      ),
    ),
    topic(
      voice.rich(phrase('questions')),
      lesson.questions.map(({ ask, answer }) => led(voice.fill(ask), answer)),
    ),
    topic(
      voice.rich(phrase('wrong-guesses')),
      lesson.wrongGuesses.map(({ guess, truth }) =>
        led(voice.rich(phrase('quoted', { words: plainText(voice.fill(guess)) })), truth),
      ),
    ),
  ];
}
