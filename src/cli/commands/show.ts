import type { NamedPosition } from '../../catalogue/positions.ts';
import { Translator } from '../../catalogue/translator.ts';
import type { Player } from '../../engine/state.ts';
import { role } from '../../games/kit/words.ts';
import { SHOWN_FACTS } from '../../games/position.ts';
import { showPosition } from '../../reports/positions.ts';
import type { Action } from '../commands.ts';
import type { CommandHost } from '../host.ts';
import { positionsIn } from '../inputs.ts';

export const show: Action = (host, [path]) => {
  const positions = positionsIn(host.catalogue, path);
  host.report(
    () => positions.map(({ position }) => showPosition(position)),
    () =>
      eachPosition(positions, (named) => {
        const { over, legalMoves } = showPosition(named.position);
        return [
          positionText(host, named),
          ...(over ? [] : [`${SHOWN_FACTS.moves}: ${legalMoves.join(' ')}`]),
        ].join('\n');
      }),
  );
};

/** A text for each position, under a heading if there are several. */
export function eachPosition(
  positions: readonly NamedPosition[],
  text: (position: NamedPosition, index: number) => string,
): string {
  if (positions.length === 1) return text(positions[0], 0);
  return positions
    .map((named, n) => `Position ${n + 1}, ${named.entry.title}\n\n${text(named, n)}`)
    .join('\n\n');
}

/** The diagram and whose turn it is, in a form that a position file takes back. */
export function positionText(host: CommandHost, { entry, position }: NamedPosition): string {
  const { diagram, over, winner, toMove, scores } = showPosition(position);
  const translator = Translator.of(host.catalogue).forGame(entry, position.options);
  const name = (player: Player): string => `${player} (${translator.say(role(player))})`;
  if (!over) return `${diagram}\n\n${SHOWN_FACTS.toMove}: ${name(toMove)}`;
  const result = winner === null ? 'a draw' : `player ${name(winner)} wins`;
  return `${diagram}\n\n${SHOWN_FACTS.result}: ${result}${scores ? `, scores ${scores.join(' to ')}` : ''}`;
}
