import { UserError } from '../../base/errors.ts';
import type { Choice } from '../../catalogue/choices.ts';
import type { Options } from '../../games/kit/options.ts';
import { allOptions } from '../../games/position.ts';
import { boardGrid } from './board-grid.ts';
import { boardSupply } from './board-supply.ts';
import type { Press } from '../layout/press.ts';

/** The refusal of a board that does not fit in `height`. It looks for the largest that does. */
export function boardTooLarge(press: Press, { entry, chosen }: Choice, height: number): UserError {
  const fits = (options: Options): boolean => {
    try {
      return (
        boardGrid(press, boardSupply(press, { entry, chosen: options }), 0, press.width, height) !==
        undefined
      );
    } catch (error) {
      // Not every size is one that the game allows.
      if (error instanceof UserError) return false;
      throw error;
    }
  };
  const problem = `the board does not fit ${press.paper.name} paper with 9 mm to write in each space.`;
  for (const [name, value] of Object.entries(allOptions(entry.source, chosen))) {
    const spec = entry.source.options[name];
    for (let next = spec.smaller?.(value); next !== undefined; next = spec.smaller?.(next)) {
      if (!fits({ ...chosen, [name]: next })) continue;
      return new UserError(`${problem} The largest that does is ${name}=${String(next)}.`);
    }
  }
  return new UserError(`${problem} Choose a larger paper.`);
}
