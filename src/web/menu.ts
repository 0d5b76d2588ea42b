import { sortBy } from '../base/lists.ts';
import { plainText } from '../base/phrase.ts';
import { chooseGames } from '../catalogue/choices.ts';
import type { Catalogue } from '../catalogue/entry.ts';
import { Translator } from '../catalogue/translator.ts';
import { sampleBoard } from '../pages/game/sample-board.ts';
import { renderSvg } from '../render/svg.ts';
import type { Typeface } from '../scene/scene.ts';

export interface GameCard {
  readonly id: string;
  readonly title: string;
  readonly pitch: string;
  readonly age: number;
  readonly minutes: number;
  /** As SVG. */
  readonly board: string;
}

/** For the youngest first. The build runs this, so that the cards wait for no worker. */
export function gameCards(catalogue: Catalogue, typeface: Typeface): GameCard[] {
  const translator = Translator.of(catalogue);
  const cards = chooseGames(catalogue, ['all']).map((choice): GameCard => {
    const { id, title, age, minutes, pitch } = choice.entry;
    return {
      id,
      title,
      age,
      minutes,
      pitch: plainText(translator.forGame(choice.entry, choice.overrides).fill(pitch)),
      board: renderSvg(sampleBoard(translator, choice), title, typeface),
    };
  });
  return sortBy(cards, ({ age }) => age);
}
