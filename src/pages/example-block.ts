import { range } from '../base/lists.ts';
import { phrase } from '../base/phrase.ts';
import type { Panel } from '../catalogue/example.ts';
import type { Voice } from '../catalogue/voice.ts';
import type { Player } from '../engine/state.ts';
import type { Game } from '../games/game.ts';
import { overlay, scaleToFit } from '../scene/picture.ts';
import { figure, framed, inBox, row, spread, stack, wrapped } from './block.ts';
import type { Block } from './block.ts';
import type { Press } from './press.ts';

import type { RulesStyle } from './style.ts';
import { forbiddenSign, playerTag } from './symbols.ts';

const GAP = 3.5;
/** Loose dots need a frame, or three boards side by side read as one. */
const FRAME_PADDING = 1.6;
const LARGEST_SCALE = 11;
const SIGN_RADIUS = 1.7;

/** The worked example: a heading with the legend, then pictures over their captions. */
export function exampleBlock(
  press: Press,
  voice: Voice,
  panels: readonly Panel[],
  legend: readonly Block[],
  width: number,
  { caption: size, exampleHeight }: RulesStyle,
): Block {
  const { type } = press;
  const panelWidth = (width - GAP * (panels.length - 1)) / panels.length;
  const padding = panels[0].picture.isLoose ? FRAME_PADDING : 0;
  const scale = Math.min(
    LARGEST_SCALE,
    ...panels.map(({ picture }) =>
      scaleToFit(picture, panelWidth - 2 * padding, exampleHeight - 2 * padding),
    ),
  );
  const columns = panels.map(({ picture, alt, lastMove, forbidden, caption, values }) => {
    const speaker = voice.with(values);
    const signs = forbidden.flatMap(({ ghost, at }) => [
      ...ghost,
      ...forbiddenSign(at, SIGN_RADIUS / scale),
    ]);
    const marked = overlay({ ...picture, spaces: [] }, [...(lastMove?.focus ?? []), ...signs]);
    const bare = figure(marked, scale, speaker.say(alt));
    const drawing = padding > 0 ? framed(bare, [padding, padding], { width: 0.75 }, 2) : bare;
    const words = type.text(speaker.fill(caption), {
      size,
      width: panelWidth,
      align: 0.5,
    });
    return stack([inBox(drawing, panelWidth, drawing.height), words], 1.5);
  });
  const heading = type.heading(voice.rich(phrase('example')));
  const key = wrapped(legend, width - heading.width - 4, 3.5, 1);
  return stack([spread([heading, key], width), row(columns, GAP, 0)], 2);
}

/** Each player's mark and name, for a game whose marks are not simply the players' names. */
export function legendOf(press: Press, voice: Voice, game: Game, players: number): Block[] {
  if (!game.view.token) return [];
  return range(players).map((index) => playerTag(press, voice, game, (index + 1) as Player));
}
