import { drawSeed } from '../base/seed.ts';
import type { Choice } from '../catalogue/choices.ts';
import type { Catalogue } from '../catalogue/entry.ts';
import type { Source } from '../catalogue/source.ts';
import { playerCount } from '../catalogue/summary.ts';
import type { Template } from '../catalogue/template.ts';
import { isGame } from '../games/blank.ts';
import type { Diagram } from '../pages/diagrams.ts';
import { paperNamed } from '../pages/layout/paper.ts';
import type { Paper } from '../pages/layout/paper.ts';
import { Press } from '../pages/layout/press.ts';
import type { Crew } from '../puzzles/crew.ts';
import type { SceneDocument, Typeface } from '../scene/scene.ts';
import { readLine } from './settings.ts';
import type { Settings } from './settings.ts';

/** What an order needs of the program around it: the command, the library or the web page. */
export interface Workshop {
  readonly catalogue: Catalogue;
  /** The paper of the user's region. */
  readonly usualPaper: Paper;
  readonly crew?: Crew;
  /** Asked for only when something is laid out, since fonts are slow to load. */
  typeface(): Promise<Typeface>;
  /** Something that the user should know, and that stops nothing. */
  tell(message: string): void;
  /** Announces a stage of `total` steps. The result is called after each of them. */
  progress(stage: 'puzzles' | 'pages', total: number): () => void;
  /** Reads a file that is named by the user, or by the file called `from`. */
  readonly open: (name: string, from?: string) => Source;
}

/** What an order makes. Each part is worked out when it is asked for. */
export interface Printout<Data = unknown> {
  /** The start of its files' names. */
  readonly stem: string;
  readonly seed: string;
  /** Where a template may choose them: the games that went into it. */
  readonly games?: readonly Choice[];
  /** What `--json` prints. */
  data(): Data[];
  documents(): Promise<{ readonly main: SceneDocument; readonly key?: SceneDocument }>;
  /** A template that prints the same puzzles again. */
  manifest?(): string;
  /** Each puzzle and each key by itself. */
  diagrams?(): Promise<Diagram[]>;
}

export function seedFor(settings: Settings, template?: Template): string {
  if (settings.seed !== undefined || template?.seed === undefined)
    return settings.seed ?? drawSeed();
  const own = template.seed;
  return template.at(['seed'], () => readLine(own));
}

export function paperOf(shop: Workshop, settings: Settings, template?: Template): Paper {
  const own = template?.paper;
  return (
    settings.paper ??
    (template && own ? template.at(['paper'], () => paperNamed(own)) : shop.usualPaper)
  );
}

/** `seed` is left out for pages that nothing random went into. */
export async function openPress(
  shop: Workshop,
  settings: Settings,
  seed?: string,
  template?: Template,
): Promise<Press> {
  const { largePrint, color, booklet, flip = 'short' } = settings;
  return new Press({
    catalogue: template?.catalogue ?? shop.catalogue,
    typeface: await shop.typeface(),
    paper: paperOf(shop, settings, template),
    seed,
    largePrint,
    color,
    flip: booklet ? flip : undefined,
  });
}

/** The name, or else nothing and a warning, so that one name does not stop the printing. */
export function printableName(shop: Workshop, press: Press, name: string, who: string): string {
  const objection = press.type.objection(name);
  if (objection === undefined) return name;
  shop.tell(
    `Warning: the name of ${who}, ${name}, is left blank, because ${objection}. ` +
      'Write it by hand, or use --font with a font that has its letters.',
  );
  return '';
}

/** A name for the output of an order for some games. */
export function stemFor(choices: readonly Choice[]): string {
  return choices.length === 1 ? choices[0].entry.id : 'games';
}

/** For a document of many games, in which one that cannot be solved is no reason to stop. */
export function canHavePuzzles(shop: Workshop, choice: Choice): boolean {
  const { title, source } = choice.entry;
  const isForMore = choice.chosen.players !== undefined && playerCount(choice) > 2;
  const reason = isGame(source) ? isForMore && 'only games for two are solved' : 'it has no engine';
  if (reason) shop.tell(`${title} has no puzzles, because ${reason}.`);
  return !reason;
}
