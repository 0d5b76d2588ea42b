import { maxBy, sortBy } from '../../base/lists.ts';
import { phrase, type Values } from '../../base/phrase.ts';
import { bestMove } from '../../engine/analysis.ts';
import { after, along, isBlunder, legalMoves, losesAtOnce } from '../../engine/play.ts';
import { Solver } from '../../engine/solver.ts';
import type { GameState, Move, Player } from '../../engine/state.ts';
import type { Game, Idea } from '../../games/game.ts';
import { moveName, stateOf, type Position } from '../../games/position.ts';
import type { Solution } from '../puzzle.ts';
import { obviousFails, proofSizes, winningMoves } from './grading.ts';
import { generalIdea, headlineOf, KeyWriter, type Reply, type TemptingMove } from './key-text.ts';
import { Pacer } from './pace.ts';
import { Prover } from './proof.ts';

/** All that is proved of a position, for the player to move. */
export interface Key extends Omit<Solution, 'effort'> {
  /** Every winning move. */
  readonly winners: readonly Move[];
  /** The name of the idea that explains a puzzle's answer. */
  readonly idea?: string;
  /** The squares, counts and so on that the idea rests on. */
  readonly reasons?: Values;
}

/** Solves a position that is not over, from a clean table. Throws `SearchLimit` if it cannot. */
export function makeKey(position: Position, maxNodes?: number): Key {
  const { game } = position;
  const state = stateOf(position);
  const solver = new Solver(state, maxNodes);
  const winners = winningMoves(solver);
  const chooser = new LineChooser(game, solver, winners.length > 0);
  const line = chooser.line();
  const writer = new KeyWriter(game, state, line);
  const answers = winners.map((move) => moveName(game, state, move));
  const common = { winners, answers, line, headline: headlineOf(answers) };
  if (winners.length === 0) return { ...common, explanation: [writer.shownLine()] };

  const mistake = chooser.mistake(winners);
  const afterward = [
    writer.replies(chooser.replies(line)),
    mistake ? [writer.mistake(mistake)] : [],
  ].filter(({ length }) => length > 0);
  if (winners.length > 1) return { ...common, explanation: [writer.shownLine(), ...afterward] };

  const solution = { state, answer: winners[0], line, solver };
  const idea: Idea = game.puzzles.explain(solution) ?? generalIdea(solution);
  const hint = { ...idea, name: `hint-${idea.name}` };
  return {
    ...common,
    idea: idea.name,
    reasons: idea.values,
    explanation: [[{ ...idea, name: `why-${idea.name}` }, writer.result()], ...afterward],
    // A hint about the right idea could otherwise lead straight to the wrong move.
    hint: obviousFails(game, state, winners[0]) ? phrase('hint-careful', { hint }) : hint,
  };
}

/** Chooses, among moves that the solver holds equal, those that teach the most. */
class LineChooser {
  private readonly state: GameState;
  private readonly prover: Prover;
  private readonly pacer: Pacer;
  private readonly you: Player;
  private readonly limit: number;

  constructor(
    private readonly game: Game,
    private readonly solver: Solver,
    private readonly isWon: boolean,
  ) {
    this.state = solver.state;
    this.you = this.state.toMove;
    this.prover = new Prover(game, solver, this.you);
    this.pacer = new Pacer(solver, this.you);
    this.limit = proofSizes(game).hard;
  }

  line(): Move[] {
    if (this.state.isOver()) return [];
    const move = this.choose();
    return [move, ...after(this.state, [move], () => this.line())];
  }

  /** The rival's first turn, in each way that needs thought, and your answer; toughest first. */
  replies(line: readonly Move[]): Reply[] {
    const { state, prover } = this;
    const yourTurn = this.turnIn(line);
    return after(state, yourTurn, () => {
      if (state.isOver()) return [];
      const inLine = this.turnIn(line.slice(yourTurn.length));
      const others = this.toughestFirst(prover.replies()).filter(
        (moves) => moves[0] !== inLine[0] && !after(state, moves, () => prover.hasCollapsed()),
      );
      return [inLine, ...others].flatMap((moves) =>
        after(state, moves, () =>
          state.isOver() ? [] : [{ yourTurn, moves, answer: this.choose() }],
        ),
      );
    });
  }

  /** The most tempting move that does not win, and what comes of it. */
  mistake(winners: readonly Move[]): TemptingMove | undefined {
    const { state, solver } = this;
    const wrong = legalMoves(state).filter((move) => !winners.includes(move));
    const [likely] = [
      wrong.filter((move) => !isBlunder(state, move)),
      wrong.filter((move) => !losesAtOnce(state, move)),
      wrong,
    ].filter(({ length }) => length > 0);
    if (!likely) return undefined;
    const move = maxBy(likely, (each) => this.game.puzzles.appeal(state, each));
    return after(state, [move], () => ({
      move,
      value: solver.value(this.you),
      isOver: state.isOver(),
      punishment: state.isOver() || state.toMove === this.you ? undefined : bestMove(solver),
    }));
  }

  /** Without scores all winning moves are equal, so you take the simplest way and the rival the longest. */
  private choose(): Move {
    const { state, prover, solver } = this;
    if (!this.isWon || state.scored) return bestMove(solver);
    const proof = prover.prove(this.limit);
    const chosen = proof?.move ?? this.pacer.move();
    if (chosen !== undefined) return chosen;
    return proof && proof.size > 0 ? this.toughestFirst(prover.replies())[0][0] : bestMove(solver);
  }

  private toughestFirst(replies: readonly Move[][]): Move[][] {
    const { state, prover } = this;
    const toughness = (moves: readonly Move[]): number =>
      after(state, moves, () => {
        if (state.isOver()) return -2;
        if (prover.hasCollapsed()) return -1;
        const proof = prover.prove(this.limit);
        return proof ? proof.turns + proof.size / this.limit : this.limit;
      });
    return sortBy(replies, (moves) => -toughness(moves));
  }

  /** The moves at the start of a line that are all one player's. */
  private turnIn(line: readonly Move[]): Move[] {
    const movers = along(this.state, line, () => this.state.toMove);
    const end = movers.findIndex((mover) => mover !== movers[0]);
    return line.slice(0, end < 0 ? line.length : end);
  }
}
