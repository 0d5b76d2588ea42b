import { z } from 'zod';
import { demand } from '../base/errors.ts';
import type { BoardData, Game } from '../games/game.ts';
import type { Options } from '../games/kit/options.ts';
import { readSetup, type Configurable, type Position } from '../games/position.ts';
import { readOptions } from './choices.ts';
import { boardData, fields, text, typedOptions, whole, words } from './fields.ts';
import type { Locator, Path } from './yaml-file.ts';

const boardFields = { options: typedOptions.default({}), board: boardData.optional() };

/** Every key is optional, because a catalogue may reword a part of a lesson. */
export const lessonSchema = fields({
  grades: text.optional(),
  idea: text.optional(),
  about: text.optional(),
  secret: text.optional(),
  plan: z
    .array(fields({ minutes: whole(1, 120).optional(), step: text }))
    .min(1)
    .max(6)
    .optional(),
  questions: z
    .array(fields({ ask: text, answer: text }))
    .min(1)
    .max(4)
    .optional(),
  wrongGuesses: z
    .array(fields({ guess: text, truth: text }))
    .min(1)
    .max(3)
    .optional(),
  practice: fields(boardFields).optional(),
  boards: z
    .array(fields({ label: text, ...boardFields, moves: words(text).optional() }))
    .max(8)
    .optional(),
});

export type LessonData = z.output<typeof lessonSchema>;

const REQUIRED = [
  'grades',
  'idea',
  'about',
  'secret',
  'plan',
  'questions',
  'wrongGuesses',
] as const;

/** Without `board`, a game that generates its boards draws one from the document's seed. */
export interface LessonBoard {
  readonly options: Options;
  readonly board?: BoardData;
}

/** A row of the table of who wins. It holds no result: the solver finds that. */
export interface LessonRow extends LessonBoard {
  readonly label: string;
  readonly moves: readonly string[];
}

/** What a teacher needs to teach a game. Its texts are messages, like the entry's own. */
export interface Lesson {
  readonly grades: string;
  readonly idea: string;
  readonly about: string;
  readonly secret: string;
  readonly plan: readonly { readonly minutes: number; readonly step: string }[];
  readonly questions: readonly { readonly ask: string; readonly answer: string }[];
  readonly wrongGuesses: readonly { readonly guess: string; readonly truth: string }[];
  /** The blank board of a worksheet. Its options go over those that the page has. */
  readonly practice: LessonBoard;
  readonly boards: readonly LessonRow[];
}

/** A row starts from the game's defaults, so that no option of a page can make its label untrue. */
export function rowPosition(game: Game, { options, board, moves }: LessonRow): Position {
  return { ...readSetup(game, options, board), moves };
}

/** Lays what a file says over the lesson so far, key by key. */
export function readLesson(
  owner: Configurable,
  base: Lesson | undefined,
  { practice, boards, ...texts }: LessonData,
  at: Locator,
): Lesson {
  const optionsAt = (path: Path, typed: Record<string, string>): Options =>
    readOptions(owner, typed, (name, action) => at([...path, 'options', ...name], action));
  const draft = { practice: { options: {} }, boards: [], ...base, ...texts };
  const missing = REQUIRED.filter((key) => draft[key] === undefined);
  at([], () => demand(missing.length === 0, `the lesson still needs: ${missing.join(', ')}`));

  const plan = texts.plan?.map(({ step, minutes }, index) => {
    const length = minutes ?? base?.plan[index]?.minutes;
    at(['plan', index], () => demand(length, 'a new step needs "minutes"'));
    return { step, minutes: length };
  });
  const rows = boards?.map((row, index): LessonRow => {
    const earlier = base?.boards[index];
    const isOnlyLabel = !row.board && !row.moves && Object.keys(row.options).length === 0;
    if (earlier && isOnlyLabel) return { ...earlier, label: row.label };
    return { ...row, options: optionsAt(['boards', index], row.options), moves: row.moves ?? [] };
  });
  return {
    ...draft,
    ...(practice && {
      practice: { ...practice, options: optionsAt(['practice'], practice.options) },
    }),
    ...(plan && { plan }),
    ...(rows && { boards: rows }),
  } as Lesson;
}

/** Each text, with its place in the lesson. */
export function lessonTexts(lesson: Lesson | LessonData): [Path, string][] {
  const inList = <Key extends string>(
    name: string,
    items: readonly Readonly<Record<Key, string>>[] | undefined,
    ...keys: Key[]
  ): [Path, string][] =>
    (items ?? []).flatMap((item, index) =>
      keys.map((key): [Path, string] => [[name, index, key], item[key]]),
    );
  return [
    ...(['grades', 'idea', 'about', 'secret'] as const).flatMap((key): [Path, string][] =>
      lesson[key] === undefined ? [] : [[[key], lesson[key]]],
    ),
    ...inList<'step'>('plan', lesson.plan, 'step'),
    ...inList<'ask' | 'answer'>('questions', lesson.questions, 'ask', 'answer'),
    ...inList<'guess' | 'truth'>('wrongGuesses', lesson.wrongGuesses, 'guess', 'truth'),
    ...inList<'label'>('boards', lesson.boards, 'label'),
  ];
}
