import { chunks, range } from '../../base/lists.ts';
import { phrase } from '../../base/phrase.ts';
import type { Panel } from '../../catalogue/example.ts';
import type { Translator } from '../../catalogue/translator.ts';
import type { Player } from '../../engine/state.ts';
import type { Game } from '../../games/game.ts';
import { overlay, scaleToFit } from '../../scene/picture.ts';
import { framed, inBox, row, spread, stack, wrapped, type Block } from '../layout/block.ts';
import { fixed, type Strip } from '../layout/flow.ts';
import type { PageContext } from '../layout/page-context.ts';
import type { RulesStyle } from '../layout/style.ts';
import { forbiddenSign, playerTag } from '../layout/symbols.ts';

const GAP = 3.5;
/** Loose dots need a frame, or three boards side by side read as one. */
const FRAME_PADDING = 1.6;
const LARGEST_SCALE = 11;
const SIGN_RADIUS = 1.7;

/** A caption needs this many times the size of its type to read well. */
const NARROWEST_PANEL = 5.8;
const NARROWEST_LARGE_PANEL = 52;

/** The worked example: a heading with the legend, then pictures over their captions. */
export function exampleStrip(
  context: PageContext,
  translator: Translator,
  panels: readonly Panel[],
  legend: readonly Block[],
  width: number,
  { caption: size, exampleHeight }: RulesStyle,
): Strip {
  const { type, style } = context;
  const narrowest = context.setup.largePrint ? NARROWEST_LARGE_PANEL : NARROWEST_PANEL * size;
  const across = Math.min(panels.length, Math.floor((width + GAP) / (narrowest + GAP)));
  const panelWidth = (width - GAP * (across - 1)) / across;
  const padding = panels[0].picture.isLoose ? FRAME_PADDING : 0;
  const scale = Math.min(
    LARGEST_SCALE * style.zoom,
    ...panels.map(({ picture }) =>
      scaleToFit(picture, panelWidth - 2 * padding, exampleHeight - 2 * padding),
    ),
  );
  const columns = panels.map(({ picture, alt, lastMove, forbidden, caption, values }) => {
    const speaker = translator.with(values);
    const signs = forbidden.flatMap(({ ghost, at }) => [
      ...ghost,
      ...forbiddenSign(at, (SIGN_RADIUS * style.zoom) / scale),
    ]);
    const marked = overlay({ ...picture, spaces: [] }, [...(lastMove?.focus ?? []), ...signs]);
    const bare = context.figure(marked, scale, speaker.say(alt));
    const drawing =
      padding > 0 ? framed(bare, [padding, padding], { stroke: { width: 0.75 }, corner: 2 }) : bare;
    const words = type.text(speaker.fill(caption), { size, width: panelWidth, align: 0.5 });
    return stack([inBox(drawing, panelWidth, drawing.height), words], 1.5);
  });
  const heading = type.heading(translator.rich(phrase('example')));
  const key = wrapped(legend, width - heading.width - 4, 3.5, 1);
  const [first, ...later] = chunks(columns, across).map((inRow) => row(inRow, GAP, 0));
  const top = stack([spread([heading, key], width), first], 2);
  return {
    ...fixed(stack([top, ...later], GAP)),
    split: () => [top, ...later].map((block) => fixed(block)),
  };
}

/** Each player's mark and name, for a game whose marks are not simply the players' names. */
export function legendOf(
  context: PageContext,
  translator: Translator,
  game: Game,
  players: number,
): Block[] {
  if (!game.view.token) return [];
  return range(players).map((index) => playerTag(context, translator, game, (index + 1) as Player));
}
