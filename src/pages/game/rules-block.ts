import { minBy, range, sum } from '../../base/lists.ts';
import { phrase } from '../../base/phrase.ts';
import type { RichText } from '../../base/phrase.ts';
import type { Choice } from '../../catalogue/choices.ts';
import { NOTES } from '../../catalogue/entry.ts';
import type { Note } from '../../catalogue/entry.ts';
import { exampleFor, replayExample } from '../../catalogue/example.ts';
import type { Panel } from '../../catalogue/example.ts';
import { gameFacts, noteText, playerCount } from '../../catalogue/summary.ts';
import type { Voice } from '../../catalogue/voice.ts';
import { isGame } from '../../games/blank.ts';
import { allOptions } from '../../games/position.ts';
import { group } from '../../scene/shapes.ts';
import { tinted } from '../../scene/transform.ts';
import { blockOf, framed, row, stack, tagged, wrapped } from '../layout/block.ts';
import type { Block } from '../layout/block.ts';
import { atItsLeast, fixed } from '../layout/flow.ts';
import type { Run, Strip } from '../layout/flow.ts';
import type { Press } from '../layout/press.ts';
import { ACCENT, LEADING } from '../layout/style.ts';
import type { RulesStyle } from '../layout/style.ts';
import { badge } from '../layout/symbols.ts';
import { exampleStrip, legendOf } from './example-block.ts';

const GUTTER = 7;
const STEP_RADIUS = 2.35;

/** On a page narrower than this, the rules and the example stand one above the other. */
const TWO_COLUMNS = 160;

export const hasTwoColumns = (press: Press): boolean =>
  press.width >= TWO_COLUMNS * press.style.zoom;

export function panelsOf({ entry, chosen }: Choice): Panel[] {
  const example = exampleFor(entry.examples, allOptions(entry.source, chosen));
  return example && isGame(entry.source) ? replayExample(entry.source, example) : [];
}

export function pills(press: Press, facts: readonly RichText[]): Block {
  const pill = (fact: RichText): Block =>
    framed(press.type.text(fact, { size: 'caption' }), [2.4, 0.9], {
      corner: Infinity,
      wash: ACCENT,
    });
  return wrapped(facts.map(pill), press.width, 1.6);
}

/** A game's title, its rules, the example and the notes. */
export function rulesRun(
  press: Press,
  choice: Choice,
  panels: readonly Panel[],
  style: RulesStyle,
  notes: readonly Note[] = NOTES,
): Run {
  const { entry } = choice;
  const voice = press.voice.forGame(entry, choice.chosen);
  return {
    heading: press.header(entry.title, {
      below: voice.fill(entry.pitch),
      aside: pills(press, gameFacts(voice, choice)),
    }),
    laterHeading: press.header(entry.title, { size: 'subtitle' }),
    bookmark: entry.title,
    strips: rulesStrips(press, voice, choice, panels, style, notes),
    gap: style.gap + 0.6,
  };
}

function rulesStrips(
  press: Press,
  voice: Voice,
  choice: Choice,
  panels: readonly Panel[],
  style: RulesStyle,
  wanted: readonly Note[],
): Strip[] {
  const { entry } = choice;
  const { body: size, gap } = style;
  const width = hasTwoColumns(press) ? (press.width - GUTTER) / 2 : press.width;
  const notes = wanted
    .flatMap((note) => noteText(voice, entry, note))
    .map((text) => fixed(press.type.text(text, { width, size })));
  const example = (): Strip[] => {
    if (!isGame(entry.source) || panels.length === 0) return [];
    const legend = legendOf(press, voice, entry.source, playerCount(choice));
    return [exampleStrip(press, voice, panels, legend, width, style)];
  };
  const steps = stepsStrip(press, voice, entry.rules, width, style);
  const win = fixed(winBox(press, voice.fill(entry.win), width, size));
  if (!hasTwoColumns(press)) return [steps, win, ...example(), ...notes];

  // The notes go wherever they leave the most of the page to the boards.
  const [left, right] = panels.length > 0 ? [[steps, win], example()] : [[steps], [win]];
  const heightOf = (strips: readonly Strip[]): number =>
    sum(strips.map(({ least }) => least + gap));
  const splits = range(notes.length + 1).map((count) => [
    [...left, ...notes.slice(0, count)],
    [...right, ...notes.slice(count)],
  ]);
  const columns = minBy(splits, (split) => Math.max(...split.map(heightOf)));
  const blocks = columns.map((strips) => stack(strips.map(atItsLeast), gap));
  return [fixed(row(blocks, GUTTER, 0))];
}

export function winBox(press: Press, text: RichText, width: number, size: number): Block {
  const words = press.type.text(text, { width: width - 6, size });
  return framed(words, [3, 1.6], { stroke: { width: 1.3 }, corner: 2.2, wash: 'gold' });
}

export function stepsStrip(
  press: Press,
  voice: Voice,
  rules: readonly string[],
  width: number,
  { body: size, gap }: RulesStyle,
): Strip {
  const radius = Math.max(STEP_RADIUS, press.style.badgeRadius - 0.5);
  const indent = 2 * radius + 2;
  const lineHeight = LEADING * size;
  const items = rules.map((rule, index) => {
    const number = badge(press, index + 1, [radius, lineHeight / 2], true, radius);
    const marker = blockOf(indent, lineHeight, group('item-label', tinted(ACCENT, number)));
    const body = press.type.text(voice.fill(rule), {
      size,
      width: width - indent,
      role: 'item-body',
    });
    return tagged('item', row([marker, body], 0, 0));
  });
  const heading = press.type.heading(voice.rich(phrase('how-to-play')));
  const list = (some: readonly Block[]): Block => tagged('list', stack(some, gap / 2));
  return {
    ...fixed(stack([heading, list(items)], 1.4)),
    split: () => [heading, ...items.map((item) => list([item]))].map((block) => fixed(block)),
  };
}
