import { phrase } from '../../base/phrase.ts';
import { Random } from '../../base/random.ts';
import type { Choice } from '../../catalogue/choices.ts';
import type { Translator } from '../../catalogue/translator.ts';
import { after, legalMoves } from '../../engine/play.ts';
import type { GameState, Move } from '../../engine/state.ts';
import { blankBoard } from '../../games/blank.ts';
import { startOf, type Setup } from '../../games/position.ts';
import { lettered, printPicture, scaleToFit, type Picture } from '../../scene/picture.ts';
import type { Scene } from '../../scene/scene.ts';
import { translate } from '../../scene/transform.ts';

const SIDE = 40;
const MARGIN = 1;
const SHARE_PLAYED = 0.45;

/** A small, square picture of a game in play, since many games have the same blank board. */
export function sampleBoard(translator: Translator, { entry, overrides }: Choice): Scene {
  const random = new Random('sample', entry.id);
  const blank = blankBoard(entry.source, overrides, random, 0);
  const picture = blank.setup ? inPlay(blank.setup, random) : blank.picture;
  const scale = scaleToFit(picture, SIDE - 2 * MARGIN, SIDE - 2 * MARGIN);
  const alt = translator
    .forGame(entry, overrides)
    .say(phrase('title-boards', { games: entry.title }));
  // Nobody has to read its numbers, so they may shrink with it.
  const figure = printPicture(
    lettered(picture, (said) => translator.say(said)),
    scale,
    alt,
    0,
  );
  const nodes = translate(
    [figure],
    [(SIDE - figure.box.width) / 2, (SIDE - figure.box.height) / 2],
  );
  return { width: SIDE, height: SIDE, nodes, inColor: true };
}

function inPlay(setup: Setup, random: Random): Picture {
  const state = startOf(setup);
  const moves = randomGame(state, random);
  const opening = moves.slice(0, Math.floor(moves.length * SHARE_PLAYED));
  return after(state, opening, () => setup.game.view.picture(state, false));
}

function randomGame(state: GameState, random: Random): Move[] {
  if (state.isOver()) return [];
  const move = random.pick(legalMoves(state));
  return [move, ...after(state, [move], () => randomGame(state, random))];
}
