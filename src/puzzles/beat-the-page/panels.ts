import { chunks, groupBy, minBy, sortBy } from '../../base/lists.ts';
import { Random } from '../../base/random.ts';
import { after, stateName, winnerOf } from '../../engine/play.ts';
import type { GameState, Move, Player } from '../../engine/state.ts';
import { diagramOf } from '../../games/position.ts';
import type { Opponent } from './opponent.ts';

// A code names only the first position, so the panels and numbers made here must never change.

export type GameResult = 'win' | 'loss' | 'draw';

export interface NumberedMove {
  readonly move: Move;
  /** The page's moves. */
  readonly replies: readonly Move[];
  /** A panel's number. */
  readonly next: number;
}

/** A reply of the page's, and the moves from the start that come before it. */
export interface Arrival {
  readonly played: readonly Move[];
  readonly replies: readonly Move[];
}

export interface GamePanel {
  readonly number: number;
  /** They lead here from the start. */
  readonly moves: readonly Move[];
  /** One for each different reply that leads here. */
  readonly arrivals: readonly Arrival[];
  readonly choices: readonly NumberedMove[];
  /** Only a closing panel has one. */
  readonly result?: GameResult;
  /** It closes with words alone, for several moves with which the child ends the game and fails. */
  readonly isSmall: boolean;
}

/** A whole game on paper. */
export interface Gamebook {
  /** In the order of their numbers, from 1, which is the start. */
  readonly panels: readonly GamePanel[];
  /** The numbers in each place of the page: one panel's, or those of small ones that share it. */
  readonly cells: readonly (readonly number[])[];
}

const MOST_PANELS = 100;
const SMALL_PANELS_IN_A_CELL = 2;

/** In panels. Where two replies meet, their panel has to mark them both. */
const COST_OF_A_SECOND_WAY = 2.5;

/** More, and a child would learn to avoid a number without looking at its move. */
const USES_OF_A_SMALL_PANEL = 4;

interface Draft extends Omit<GamePanel, 'number' | 'choices' | 'arrivals'> {
  readonly choices: DraftMove[];
  readonly arrivals: Map<string, Arrival>;
}

interface DraftMove extends Omit<NumberedMove, 'next'> {
  next: Draft;
}

/** Every way to play on from the opponent's state. Undefined if that takes too many panels. */
export function writeGamebook(opponent: Opponent): Gamebook | undefined {
  const drafts = draftPanels(opponent);
  if (!drafts) return undefined;
  const { game, state } = opponent;
  const random = new Random('beat-the-page', diagramOf(game, state));
  const small = random.shuffled(shareSmallPanels(drafts, state));
  const [start, ...others] = drafts.map((draft) => [draft]);
  const cells = [start, ...random.shuffled([...others, ...chunks(small, SMALL_PANELS_IN_A_CELL)])];
  const inOrder = cells.flat();
  const numberOf = (draft: Draft): number => inOrder.indexOf(draft) + 1;
  return {
    cells: cells.map((cell) => cell.map(numberOf)),
    panels: inOrder.map((draft) => ({
      ...draft,
      number: numberOf(draft),
      arrivals: [...draft.arrivals.values()],
      choices: draft.choices.map((choice) => ({ ...choice, next: numberOf(choice.next) })),
    })),
  };
}

/** All but the small panels, the start first. */
function draftPanels(opponent: Opponent): Draft[] | undefined {
  const { game, state, child } = opponent;
  const drafts = new Map<string, Draft>();

  function draft(name: string, moves: readonly Move[], isAnswered: boolean): Draft {
    const result = resultOf(state, child);
    const isSmall = !isAnswered && (result === 'loss' || result === 'draw');
    const panel: Draft = { moves, result, isSmall, arrivals: new Map(), choices: [] };
    if (!isSmall && drafts.set(name, panel).size > MOST_PANELS) return panel;
    for (const move of opponent.legalMoves())
      panel.choices.push({ move, ...after(state, [move], () => answer([...moves, move])) });
    return panel;
  }

  /** Of the replies that resist longest, the one that adds least to the page. */
  function answer(played: readonly Move[]): Omit<DraftMove, 'move'> {
    const all = opponent.replies();
    const options = all
      .filter(({ decisions }) => decisions === all[0].decisions)
      .map(({ moves: replies, size }) => {
        const way = replies.length > 0 ? `${stateName(state)} ${replies.join()}` : '';
        // An ending is not shared by different replies, so that it shows just what happened.
        const name = after(state, replies, () =>
          [diagramOf(game, state), state.isOver() ? way : state.toMove].join(),
        );
        const known = drafts.get(name);
        const isNewWay = [...(known?.arrivals.values() ?? [])].every(
          (other) => other.replies.join() !== replies.join(),
        );
        const cost = known ? COST_OF_A_SECOND_WAY * Number(isNewWay) : size;
        return { replies, way, name, known, cost };
      });
    const { replies, way, name, known } = minBy(options, ({ cost }) => cost);
    const next =
      known ?? after(state, replies, () => draft(name, [...played, ...replies], way !== ''));
    if (!next.arrivals.has(way)) next.arrivals.set(way, { played, replies });
    return { replies, next };
  }

  draft('start', [], false);
  return drafts.size > MOST_PANELS ? undefined : [...drafts.values()];
}

function resultOf(state: GameState, child: Player): GameResult | undefined {
  if (!state.isOver()) return undefined;
  const winner = winnerOf(state);
  return winner === null ? 'draw' : winner === child ? 'win' : 'loss';
}

/** Deals the small panels that say the same among their moves, never one twice in a panel. */
function shareSmallPanels(drafts: readonly Draft[], state: GameState): Draft[] {
  const uses = drafts.flatMap((from) =>
    from.choices.filter(({ next }) => next.isSmall).map((choice) => ({ from, choice })),
  );
  const alike = groupBy(uses, ({ choice: { next } }) =>
    after(state, next.moves, () => state.result()),
  );
  return [...alike.values()].flatMap((group) => {
    const count = Math.max(
      Math.ceil(group.length / USES_OF_A_SMALL_PANEL),
      ...[...groupBy(group, ({ from }) => from).values()].map(({ length }) => length),
    );
    const kept = group.slice(0, count).map(({ choice }) => choice.next);
    group.forEach(({ choice }, index) => (choice.next = kept[index % count]));
    return kept;
  });
}

/** One arrival for each different turn that the page may just have had. */
export const waysInto = ({ arrivals }: GamePanel): Arrival[] =>
  [...groupBy(arrivals, ({ replies }) => replies.toSorted((a, b) => a - b).join()).values()].map(
    ([first]) => first,
  );

/** The different moves with which it may have ended that turn. */
export const lastMovesOf = ({ arrivals }: GamePanel): Set<Move> =>
  new Set(arrivals.flatMap(({ replies }) => replies.slice(-1)));

/** The choices that lead from a panel to a win by the shortest way. Undefined if none does. */
export function winningRoute(book: Gamebook, number = 1): NumberedMove[] | undefined {
  const { result, choices } = book.panels[number - 1];
  if (result) return result === 'win' ? [] : undefined;
  const routes = choices.flatMap((choice) => {
    const rest = winningRoute(book, choice.next);
    return rest ? [[choice, ...rest]] : [];
  });
  return sortBy(routes, ({ length }) => length).at(0);
}

export function gamebookOf({ detail }: { readonly detail?: Gamebook }): Gamebook {
  if (!detail) throw new Error('this puzzle has no panels');
  return detail;
}
