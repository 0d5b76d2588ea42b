import { z } from 'zod';
import { demand, UserError } from '../base/errors.ts';
import { requireName, unknownName } from '../base/names.ts';
import { Random } from '../base/random.ts';
import { blankBoard, FAMILIES, isGame } from '../games/blank.ts';
import type { Options } from '../games/kit/options.ts';
import { allOptions, readOption } from '../games/position.ts';
import type { Configurable } from '../games/position.ts';
import { GAMES } from '../games/registry.ts';
import { NOTES } from './entry.ts';
import type { Entry } from './entry.ts';
import { exampleSchema, replayExample, SCORE_PLACEHOLDERS } from './example.ts';
import type { Example } from './example.ts';
import { fields, oneOf, text, typedOptions, whole } from './fields.ts';
import { checkPlaceholders, placeholdersIn } from './messages.ts';
import { entryFacts } from './voice.ts';
import type { Path, YamlFile } from './yaml-file.ts';

/** Every key is optional, because an entry may only reword one that exists. */
export const entrySchema = fields({
  engine: text.optional(),
  board: oneOf('board', Object.keys(FAMILIES)).optional(),
  options: typedOptions.default({}),
  title: text.optional(),
  pitch: text.optional(),
  players: whole(1, 12).optional(),
  age: whole(1, 99).optional(),
  minutes: whole(1, 600).optional(),
  needs: text.optional(),
  roles: z.array(text).min(2).max(3).optional(),
  rules: z.array(text).min(1).max(12).optional(),
  win: text.optional(),
  mixUp: text.optional(),
  tip: text.optional(),
  variation: text.optional(),
  headStart: text.optional(),
  examples: z.array(exampleSchema).optional(),
  phrases: z.record(z.string(), text).default({}),
});

type EntryData = z.output<typeof entrySchema>;

const REQUIRED = ['title', 'pitch', 'age', 'minutes', 'needs', 'rules', 'win'] as const;

/** Who is speaking to whom, in the phrases of a puzzle. */
const PUZZLE_PLACEHOLDERS = ['you', 'rival', 'side'];

export interface Surroundings {
  readonly words: Readonly<Record<string, string>>;
  readonly entries: ReadonlyMap<string, Entry>;
  readonly thorough: boolean;
  /** The built-in catalogue introduces phrases; any other may only reword them. */
  readonly isBuiltIn: boolean;
}

/** Reads typed options, each mistake at its own place in the file. */
export function readOptions(
  file: YamlFile,
  path: Path,
  owner: Configurable,
  typed: Record<string, string>,
): Options {
  return Object.fromEntries(
    Object.entries(typed).map(([name, value]) =>
      file.check([...path, name], () => readOption(owner.options, name, value)),
    ),
  );
}

/** Makes an entry from what a file says and from the entry that it builds on. */
export class EntryReader {
  constructor(
    private readonly file: YamlFile,
    private readonly path: Path,
    private readonly around: Surroundings,
  ) {}

  read(id: string, data: EntryData): Entry {
    const { engine: _engine, board: _board, options, examples, phrases, ...plain } = data;
    const base = this.baseOf(id, data);
    const { source } = base;
    const draft = { players: 2, roles: [], examples: [], ...base, ...plain, id };
    const missing = REQUIRED.filter((key) => draft[key] === undefined);
    this.at([], () => demand(missing.length === 0, `${id} still needs: ${missing.join(', ')}`));

    const chosen = { ...base.options, ...this.options(['options'], source, options) };
    const entry = {
      ...draft,
      options: this.at(['options'], () => withoutDefaults(source, chosen)),
      examples: examples?.map((each, index) => this.example(source, each, index)) ?? draft.examples,
      phrases: { ...base.phrases, ...this.phrases(base, phrases) },
    } as Entry;
    if (this.around.thorough) this.checkInFull(entry, base, data);
    return entry;
  }

  private baseOf(id: string, { engine, board }: EntryData): Partial<Entry> & Pick<Entry, 'source'> {
    const { entries } = this.around;
    this.at(['board'], () => demand(!engine || !board, 'give "engine" or "board", not both'));
    if (board) return { source: FAMILIES[board] };
    const known = engine
      ? this.at(['engine'], () => requireName('engine', engine, [...entries.keys()]))
      : id;
    const game = GAMES.find((each) => each.id === known);
    const base = entries.get(known) ?? (game && { source: game });
    if (base) return base;
    return this.at([], () => {
      const hint = 'For a new game, give it "engine" (a game to reuse) or "board" (such as grid).';
      throw new UserError(`${unknownName('game', id, [...entries.keys()])} ${hint}`);
    });
  }

  private example(
    source: Configurable,
    data: z.output<typeof exampleSchema>,
    index: number,
  ): Example {
    const read = (key: 'when' | 'options'): Options =>
      this.options(['examples', index, key], source, data[key]);
    return { ...data, when: read('when'), options: read('options') };
  }

  private phrases(base: Partial<Entry>, typed: Record<string, string>): Record<string, string> {
    if (this.around.isBuiltIn) return typed;
    const known = Object.keys({ ...this.around.words, ...base.phrases });
    return Object.fromEntries(
      Object.entries(typed).map(([name, message]) => [
        this.at(['phrases', name], () => requireName('phrase', name, known)),
        message,
      ]),
    );
  }

  private checkInFull(entry: Entry, base: Partial<Entry>, data: EntryData): void {
    const { source } = entry;
    this.at(['options'], () => blankBoard(source, entry.options, new Random('check'), 0));
    const facts = Object.keys(entryFacts(entry, entry.options));
    const check = (path: Path, message: string | undefined, known = facts): void =>
      this.at(path, () => checkPlaceholders(message ?? '', known));

    for (const key of ['pitch', 'needs', 'win', ...NOTES] as const) check([key], data[key]);
    data.rules?.forEach((rule, index) => check(['rules', index], rule));
    data.roles?.forEach((name, index) => check(['roles', index], name, []));
    const earlier = { ...this.around.words, ...base.phrases };
    for (const [typed, message] of Object.entries(data.phrases)) {
      const original = this.around.isBuiltIn
        ? message
        : earlier[requireName('phrase', typed, Object.keys(earlier))];
      const own = this.at(['phrases', typed], () => placeholdersIn(original));
      const isShared =
        Object.hasOwn(this.around.words, typed) && !Object.hasOwn(base.phrases ?? {}, typed);
      check(['phrases', typed], message, [
        ...own,
        ...facts,
        ...(isShared ? [] : PUZZLE_PLACEHOLDERS),
      ]);
    }
    data.examples?.forEach(({ steps }, index) => {
      const path = ['examples', index];
      steps.forEach(({ caption }, n) =>
        check([...path, 'steps', n, 'caption'], caption, [...facts, ...SCORE_PLACEHOLDERS]),
      );
      const game = this.at(path, () => {
        demand(
          isGame(source),
          'an example is replayed by an engine, and this game has only a board',
        );
        return source;
      });
      replayExample(game, entry.examples[index], (inner, action) =>
        this.at([...path, ...inner], action),
      );
    });
  }

  private options(path: Path, owner: Configurable, typed: Record<string, string>): Options {
    return readOptions(this.file, [...this.path, ...path], owner, typed);
  }

  private at<T>(path: Path, action: () => T): T {
    return this.file.check([...this.path, ...path], action);
  }
}

/** An option at its default is not a choice: puzzles and varied boards may still change it. */
function withoutDefaults(source: Configurable, options: Options): Options {
  const isDefault = (name: string): boolean => {
    const { [name]: value, ...others } = options;
    return String(allOptions(source, others)[name]) === String(value);
  };
  return Object.fromEntries(Object.entries(options).filter(([name]) => !isDefault(name)));
}
