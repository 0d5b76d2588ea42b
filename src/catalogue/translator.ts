import { memoize } from '../base/lists.ts';
import {
  phrase,
  plainText,
  spaced,
  type Phrase,
  type RichText,
  type Value,
  type Values,
} from '../base/phrase.ts';
import { rivalOf, type Player } from '../engine/state.ts';
import type { Options } from '../games/kit/options.ts';
import { role } from '../games/kit/words.ts';
import { allOptions, optionFacts, stateOf } from '../games/position.ts';
import type { Puzzle } from '../puzzles/puzzle.ts';
import { entryOf } from './choices.ts';
import type { Catalogue, Entry } from './entry.ts';
import { formatMessage } from './messages.ts';

const listFormat = memoize((language: string) => new Intl.ListFormat(language));

type Phrases = Catalogue['words'];

/** Shared, because each puzzle of a long book has a translator of its own. */
const GAME_PHRASES = new WeakMap<Phrases, (entry: Entry) => Phrases>();

function phrasesFor(words: Phrases, entry: Entry): Phrases {
  const withGame =
    GAME_PHRASES.get(words) ??
    memoize(({ roles, phrases }: Entry) => ({
      ...words,
      ...phrases,
      ...Object.fromEntries(roles.map((name, index) => [`role-${index + 1}`, name])),
    }));
  GAME_PHRASES.set(words, withGame);
  return withGame(entry);
}

/** The placeholders that every text of a game may use. */
export function entryFacts(
  { title, source }: Pick<Entry, 'title' | 'source'>,
  overrides: Options,
): Values {
  const roles = { first: role(1), second: role(2), third: role(3) };
  return { title, ...roles, ...optionFacts(source, allOptions(source, overrides)) };
}

/** Speaks of a puzzle's game and options, to the player who is to move. */
export function puzzleTranslator(
  catalogue: Catalogue,
  puzzle: Puzzle,
  you = stateOf(puzzle.position).toMove,
): Translator {
  return Translator.of(catalogue)
    .forGame(entryOf(catalogue, puzzle), puzzle.position.options)
    .to(you);
}

/** Turns phrases into words, for the whole catalogue or for one game with its options. */
export class Translator {
  private constructor(
    readonly language: string,
    private readonly phrases: Phrases,
    private readonly values: Values,
  ) {}

  static of({ language, words }: Catalogue): Translator {
    return new Translator(language, words, {});
  }

  forGame(entry: Entry, overrides: Options): Translator {
    const phrases = phrasesFor(this.phrases, entry);
    return new Translator(this.language, phrases, {
      ...this.values,
      ...entryFacts(entry, overrides),
    });
  }

  /** Speaks to the solver of a puzzle, who is `you`. */
  to(you: Player): Translator {
    return this.with({ you: role(you), rival: role(rivalOf(you)), side: you });
  }

  with(values: Values): Translator {
    return new Translator(this.language, this.phrases, { ...this.values, ...values });
  }

  /** A text from the catalogue, with its placeholders filled. */
  fill(message: string, values: Values = {}): RichText {
    return formatMessage(message, this.language, (name) => {
      const value = values[name] ?? this.values[name];
      if (value === undefined) throw new Error(`no value for {${name}} in "${message}"`);
      return typeof value === 'number' ? value : this.inWords(value);
    });
  }

  rich({ name, values }: Phrase): RichText {
    if (!Object.hasOwn(this.phrases, name)) throw new Error(`no phrase is named "${name}"`);
    return this.fill(this.phrases[name], values);
  }

  say(said: Phrase): string {
    return plainText(this.rich(said));
  }

  /** Sentences as one paragraph. */
  paragraph(sentences: readonly Phrase[]): RichText {
    return spaced(...sentences.map((each) => this.rich(each)));
  }

  private inWords(value: Value): string {
    if (typeof value !== 'object') return `${value}`;
    if ('name' in value) return this.say(value);
    if (value.length === 0) return this.say(phrase('none'));
    return listFormat(this.language).format(value.map((item) => this.inWords(item)));
  }
}
