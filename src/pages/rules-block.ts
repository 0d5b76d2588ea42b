import { minBy, range, sum } from '../base/lists.ts';
import { phrase } from '../base/phrase.ts';
import type { Choice } from '../catalogue/choices.ts';
import { NOTES } from '../catalogue/entry.ts';
import { exampleFor, replayExample } from '../catalogue/example.ts';
import type { Panel } from '../catalogue/example.ts';
import { gameFacts, noteText, playerCount } from '../catalogue/summary.ts';
import type { Voice } from '../catalogue/voice.ts';
import { isGame } from '../games/blank.ts';
import { allOptions } from '../games/position.ts';
import { group } from '../scene/shapes.ts';
import { blockOf, framed, row, stack, tagged, wrapped } from './block.ts';
import type { Block } from './block.ts';
import { exampleBlock, legendOf } from './example-block.ts';
import type { Press } from './press.ts';
import { LEADING, TYPE } from './style.ts';
import type { RulesStyle } from './style.ts';
import { badge } from './symbols.ts';

const GUTTER = 7;

const STEP_RADIUS = 2.35;

/** On a page narrower than this, the rules and the example stand one above the other. */
const TWO_COLUMNS = 160;

export function panelsOf({ entry, chosen }: Choice): Panel[] {
  const example = exampleFor(entry.examples, allOptions(entry.source, chosen));
  return example && isGame(entry.source) ? replayExample(entry.source, example) : [];
}

export function gameHeader(press: Press, voice: Voice, choice: Choice): Block {
  const pills = gameFacts(voice, choice).map((fact) =>
    framed(press.type.text(fact, { size: TYPE.caption }), [2.4, 0.9], undefined, Infinity),
  );
  return press.header(choice.entry.title, {
    below: voice.fill(choice.entry.pitch),
    aside: wrapped(pills, press.width, 1.6),
  });
}

/** The rules, the example and the notes, as blocks to stand one under another. */
export function rulesBlocks(
  press: Press,
  voice: Voice,
  choice: Choice,
  panels: readonly Panel[],
  style: RulesStyle,
): Block[] {
  const { entry } = choice;
  const { body: size, gap } = style;
  const isWide = press.width >= TWO_COLUMNS;
  const width = isWide ? (press.width - GUTTER) / 2 : press.width;
  const notes = NOTES.flatMap((note) => noteText(voice, entry, note)).map((text) =>
    press.type.text(text, { width, size }),
  );
  const example = (): Block[] => {
    if (!isGame(entry.source) || panels.length === 0) return [];
    const legend = legendOf(press, voice, entry.source, playerCount(choice));
    return [exampleBlock(press, voice, panels, legend, width, style)];
  };
  const steps = stepsBlock(press, voice, entry.rules, width, style);
  const win = framed(
    press.type.text(voice.fill(entry.win), { width: width - 6, size }),
    [3, 1.6],
    { width: 1.3 },
    2.2,
  );
  if (!isWide) return [steps, win, ...example(), ...notes];

  // The notes go wherever they leave the most of the page to the boards.
  const [left, right] = panels.length > 0 ? [[steps, win], example()] : [[steps], [win]];
  const heightOf = (blocks: readonly Block[]): number =>
    sum(blocks.map(({ height }) => height + gap));
  const splits = range(notes.length + 1).map((count) => [
    [...left, ...notes.slice(0, count)],
    [...right, ...notes.slice(count)],
  ]);
  const columns = minBy(splits, (split) => Math.max(...split.map(heightOf)));
  return [
    row(
      columns.map((blocks) => stack(blocks, gap)),
      GUTTER,
      0,
    ),
  ];
}

function stepsBlock(
  press: Press,
  voice: Voice,
  rules: readonly string[],
  width: number,
  { body: size, gap }: RulesStyle,
): Block {
  const indent = 2 * STEP_RADIUS + 2;
  const lineHeight = LEADING * size;
  const items = rules.map((rule, index) => {
    const number = badge(index + 1, [STEP_RADIUS, lineHeight / 2], true, STEP_RADIUS);
    const marker = blockOf(indent, lineHeight, group('item-label', number));
    const body = press.type.text(voice.fill(rule), {
      size,
      width: width - indent,
      role: 'item-body',
    });
    return tagged('item', row([marker, body], 0, 0));
  });
  const heading = press.type.heading(voice.rich(phrase('how-to-play')));
  return stack([heading, tagged('list', stack(items, gap / 2))], 1.4);
}
