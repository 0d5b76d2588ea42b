import { phrase, type Phrase } from '../../base/phrase.ts';
import { after, isBlunder, legalMoves } from '../../engine/play.ts';
import type { Move, Player } from '../../engine/state.ts';
import type { Shape } from '../../scene/scene.ts';
import type { Aside, Ending, Side, Sight, Tactic } from '../ideas.ts';
import { stars } from '../kit/annotations.ts';
import { gameOver } from '../kit/endings.ts';
import { boardMark, choiceMark, nameBoard, uncovered } from './drawing.ts';
import { ANYWHERE, BOARD_OF, BOARDS, GRID, SQUARES_OF, TARGET_OF } from './layout.ts';
import type { UltimateTicTacToe as Ultimate } from './rules.ts';

// A star is a square that would win its small board, and with it the game.

/** Each of the rival's squares gets a letter, and a reader will not follow more than these. */
const LETTERS = 'ABCD';
const MOST_REPLIES = LETTERS.length;

const SAFE = '!';

const starsOf = (state: Ultimate, player: Player): number[] =>
  BOARDS.filter((board) => state.isOpen(board) && state.big.completes(board, player))
    .flatMap((board) => SQUARES_OF[board])
    .filter((cell) => state.small.isEmpty(cell) && state.winsGame(cell, player));

/** The stars that `player` may take at once. */
const starsInReach = (state: Ultimate, player: Player): number[] =>
  state.toMove !== player || state.isOver()
    ? []
    : starsOf(state, player).filter((cell) => [ANYWHERE, BOARD_OF[cell]].includes(state.sentTo));

/** The rival's moves, if it is the rival's turn and they are few. */
function fewReplies(state: Ultimate, player: Player): Move[] {
  const replies = state.toMove === player ? [] : legalMoves(state);
  return replies.length <= MOST_REPLIES ? replies : [];
}

const escapes = (state: Ultimate, player: Player, replies: readonly Move[]): Move[] =>
  replies.filter((reply) => after(state, [reply], () => starsInReach(state, player).length === 0));

const starred = (cells: readonly number[], side: Side): Shape[] =>
  stars(
    cells.map((cell) => GRID.point(cell)),
    side,
    0.42,
  );

/** Where the next mark must go. */
const placeOf = ({ sentTo }: Ultimate): Phrase =>
  sentTo === ANYWHERE ? phrase('any-board') : phrase('that-board', { board: nameBoard(sentTo) });

/** Replies that each let `player` take a star: where they lead, and how. */
function doomed(state: Ultimate, player: Player, replies: readonly Move[]): Sight {
  const all = starsOf(state, player);
  const lettered = replies.filter((reply) => !all.includes(reply));
  const isFree = lettered.map((reply) => after(state, [reply], () => state.sentTo === ANYWHERE));
  const targets = [...new Set(lettered.map((reply) => TARGET_OF[reply]))];
  const letterOf = (board: number): string => LETTERS[targets.indexOf(board)];
  const how = !isFree.includes(true) ? 'sent' : isFree.includes(false) ? 'both' : 'free';
  const wins = lettered.some((reply) => state.small.completes(reply, state.toMove));
  return {
    values: {
      count: lettered.length,
      stars: all.length,
      needed: all.slice(0, 1).map((cell) => nameBoard(BOARD_OF[cell])),
      place: placeOf(state),
      blocks: lettered.length < replies.length ? 'yes' : 'no',
      leads: phrase('letters-lead', { count: lettered.length, how, wins: wins ? 'yes' : 'no' }),
    },
    marks: (winner) => [
      ...lettered.map((reply) => choiceMark(letterOf(TARGET_OF[reply]), reply)),
      ...targets.flatMap((board) => boardMark(state, letterOf(board), board, [...all, ...replies])),
      ...starred(all, winner),
    ],
  };
}

const inReach: Ending<Ultimate> = {
  name: 'in-reach',
  level: 'easy',
  see(state, player) {
    const cells = starsInReach(state, player);
    const values = { how: state.sentTo === ANYWHERE ? 'free' : 'sent' };
    return cells.length > 0 ? { values, marks: (winner) => starred(cells, winner) } : undefined;
  },
};

const noEscape: Ending<Ultimate> = {
  name: 'no-escape',
  level: 'medium',
  see(state, player) {
    const replies = fewReplies(state, player);
    if (replies.length === 0 || escapes(state, player, replies).length > 0) return undefined;
    return { ...doomed(state, player, replies), level: replies.length === 1 ? 'easy' : 'medium' };
  },
};

/** The rival has one move that does not lose at once, and the answer to it leaves none. */
const oneEscape: Ending<Ultimate> = {
  name: 'one-escape',
  level: 'hard',
  see(state, player) {
    const replies = fewReplies(state, player);
    const [escape, ...others] = escapes(state, player, replies);
    if (escape === undefined || others.length > 0) return undefined;
    const trapAfter = (move: Move): Sight | undefined =>
      after(state, [escape, move], () => noEscape.see(state, player));
    const answer = after(state, [escape], () => legalMoves(state)).find(trapAfter);
    const trap = answer === undefined ? undefined : trapAfter(answer);
    if (answer === undefined || !trap) return undefined;
    const rest = doomed(
      state,
      player,
      replies.filter((reply) => reply !== escape),
    );
    return {
      values: { ...rest.values, needed: trap.values.needed },
      ideas: [noEscape.name],
      marks: (winner) => [...(rest.marks?.(winner) ?? []), choiceMark(SAFE, escape)],
      sequel: () => [
        {
          moves: [escape],
          caption: phrase('escaped-caption', {
            place: after(state, [escape], () => placeOf(state)),
            wins: state.small.completes(escape, state.toMove) ? 'yes' : 'no',
          }),
        },
        {
          moves: [answer],
          caption: phrase('then-trap', { next: phrase('no-escape-why', trap.values) }),
          marks: after(state, [escape, answer], () => trap.marks?.('yours')),
        },
      ],
    };
  },
};

export const endings: readonly Ending<Ultimate>[] = [gameOver, inReach, noEscape, oneEscape];

export const tactics: readonly Tactic<Ultimate>[] = [
  {
    name: 'third-board',
    level: 'easy',
    see: (state, cell) =>
      state.winsGame(cell, state.toMove)
        ? { values: {}, marks: () => after(state, [cell], () => uncovered(state, cell)) }
        : undefined,
  },
  {
    name: 'new-star',
    level: 'medium',
    see(state, cell) {
      const you = state.toMove;
      if (starsOf(state, you).length > 0) return undefined;
      const [star] = after(state, [cell], () => starsOf(state, you));
      if (star === undefined) return undefined;
      const trap = after(
        state,
        [cell],
        () => noEscape.see(state, you) ?? oneEscape.see(state, you),
      );
      const takes = state.small.completes(cell, you) ? 'yes' : 'no';
      return trap && { values: { takes, needed: nameBoard(BOARD_OF[star]) } };
    },
  },
];

/** Where the answer leaves the rival no escape, shows those that another move leaves. */
export function flaw(state: Ultimate, move: Move, answer: Move): Aside | undefined {
  const you = state.toMove;
  if (isBlunder(state, move) || !after(state, [answer], () => noEscape.see(state, you)))
    return undefined;
  return after(state, [move], () => {
    const ways = escapes(state, you, legalMoves(state));
    const all = starsOf(state, you);
    if (ways.length === 0 || ways.length > MOST_REPLIES || all.length === 0) return undefined;
    const marks = [
      ...starred(
        all.filter((cell) => !ways.includes(cell)),
        'yours',
      ),
      ...ways.map((way) => choiceMark(SAFE, way)),
    ];
    return {
      moves: [],
      caption: phrase('gets-away-caption', {
        count: ways.length,
        stars: all.filter((cell) => !ways.includes(cell)).length,
        place: placeOf(state),
      }),
      marks,
    };
  });
}
