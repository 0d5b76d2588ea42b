import { countBits, lowestBit } from '../../base/bits.ts';
import type { MoveList } from '../../engine/move-list.ts';
import type { Shortcuts } from '../../engine/shortcuts.ts';
import { ANYWHERE, BOARDS, SQUARES_OF } from './layout.ts';
import type { UltimateTicTacToe } from './rules.ts';
import { ALL, FINISHING, IN_THREES, Survey } from './survey.ts';

/** What makes a move likely to be best. The first two count for each point of a board's stake. */
const TAKES_BOARD = 6;
const THREATENS_BOARD = 1;
const THREATENS_GAME = 10;
const SENDS_TO_DECIDER = -9;
const FREE_CHOICE = -20;
const EACH_REPLY = -2;

/** The rank of a move that lets the rival win with the next one. */
const FATAL = -1000;

/** Looks one move ahead, and at the threes of small boards that each player can still make. */
export class ThreatSearch implements Shortcuts {
  private readonly survey: Survey;
  private readonly packed = new Int32Array(BOARDS.length);

  constructor(private readonly state: UltimateTicTacToe) {
    this.survey = new Survey(state.small.marks.words);
  }

  /** Leaves out the marks that can be in no three, so it must say who moves. */
  key(): Int32Array {
    const { state, survey, packed } = this;
    survey.catchUp();
    for (let board = 0; board < packed.length; board++) packed[board] = survey.essences[board];
    packed[0] |= state.sentTo << (3 * BOARDS.length);
    packed[1] |= state.toMove << (3 * BOARDS.length);
    return packed;
  }

  settle(beta: number): number | undefined {
    const { state, survey } = this;
    survey.catchUp();
    const own = survey.sides[state.toMove - 1];
    const rival = survey.sides[2 - state.toMove];
    if ((FINISHING[own.won] & own.threats & this.allowedBoards()) !== 0) return 1;
    const most = IN_THREES[own.hopes] === 0 ? 0 : 1;
    const least = IN_THREES[rival.hopes] === 0 ? 0 : -1;
    if (least >= beta) return least;
    return most < beta ? most : undefined;
  }

  /** Moves that lose at the rival's next are left out, unless there are no others. */
  listMoves(moves: MoveList): void {
    this.survey.catchUp();
    const start = moves.length;
    let cell = 0;
    for (let boards = this.allowedBoards(); boards !== 0; boards &= boards - 1) {
      const board = lowestBit(boards);
      for (let places = this.survey.playable[board]; places !== 0; places &= places - 1) {
        const rank = this.rankOf(board, lowestBit(places));
        cell = SQUARES_OF[board][lowestBit(places)];
        if (rank !== FATAL) moves.addRanked(cell, rank, start);
      }
    }
    if (moves.length === start) moves.add(cell);
  }

  private allowedBoards(): number {
    const { sentTo } = this.state;
    return sentTo === ANYWHERE ? this.survey.open : 1 << sentTo;
  }

  private rankOf(board: number, place: number): number {
    const { survey } = this;
    const { toMove } = this.state;
    const own = survey.sides[toMove - 1];
    const rival = survey.sides[2 - toMove];
    const here = 1 << board;
    const target = 1 << place;

    // How the sets will stand after the move.
    const takes = (FINISHING[own.marks[board]] & target) !== 0;
    const left = takes ? 0 : survey.playable[board] & ~target;
    const open = left === 0 ? survey.open & ~here : survey.open;
    const won = takes ? own.won | here : own.won;
    const threatens = (FINISHING[own.marks[board] | target] & left) !== 0;
    const threats = (threatens ? own.threats | here : own.threats) & open;
    const isParried = (FINISHING[rival.marks[board]] & left) === 0;
    const rivalsThreats = isParried ? rival.threats & ~here : rival.threats;
    const isFree = (open & target) === 0;

    if (IN_THREES[won] !== 0) return -FATAL;
    if ((FINISHING[rival.won] & rivalsThreats & (isFree ? ALL : target)) !== 0) return FATAL;

    const stake =
      1 + (IN_THREES[own.hopes] & here ? 6 : 0) + (IN_THREES[rival.hopes] & here ? 4 : 0);
    let rank = takes ? TAKES_BOARD * stake : threats & ~own.threats ? THREATENS_BOARD * stake : 0;
    if (isFree) return rank + FREE_CHOICE;

    // Where the mover is one mark from the game, a reply must send them to some other open board.
    const winning = FINISHING[won] & threats;
    const replies = survey.playable[place] & (winning === 0 ? ALL : open & ~winning);
    if (winning !== 0) rank += THREATENS_GAME;
    if ((FINISHING[own.won] & target) !== 0) rank += SENDS_TO_DECIDER;
    return rank + EACH_REPLY * countBits(replies);
  }
}
