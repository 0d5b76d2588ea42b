import type { Random } from '../../base/random.ts';
import { after, legalMoves } from '../../engine/play.ts';
import { Solver, withinLimit } from '../../engine/solver.ts';
import { TWO_PLAYERS, type GameState, type Move, type Player } from '../../engine/state.ts';
import { plausibleMoves, playOut } from '../../engine/test-player.ts';
import type { Game, Level } from '../../games/game.ts';
import { startOf, type Setup } from '../../games/position.ts';
import { levelOf, measureEffort, proofSizes, winningMoves, type Effort } from './grading.ts';
import { Prover } from './proof.ts';

const FEWEST_CHOICES = 3;

/** A puzzle usually follows a slip, so this many other moves are tried at each point of a game. */
const OTHER_MOVES_TRIED = 3;

/** Going back through a game, proofs tend only to grow: give up after this many are too large. */
const TOO_LARGE_IN_A_ROW = 6;

/** A position with exactly one winning move, at the level that was asked for. */
export interface Ending {
  readonly played: readonly Move[];
  readonly effort: Effort;
  readonly choices: number;
  readonly mover: Player;
}

/** Plays one game, then takes its moves back one by one, so that each search builds on the last. */
export class EndgameHunt {
  readonly solver: Solver;
  private readonly game: Game;
  private readonly state: GameState;
  private readonly provers: readonly Prover[];
  private readonly finds: Ending[] = [];
  private tooLarge = 0;

  constructor(
    setup: Setup,
    private readonly level: Level,
    maxNodes: number,
  ) {
    this.game = setup.game;
    this.state = startOf(setup);
    this.solver = new Solver(this.state, maxNodes);
    this.provers = TWO_PLAYERS.map((player) => new Prover(this.game, this.solver, player));
  }

  run(random: Random): Ending[] {
    const { game, state } = this;
    const { fewestPlayed = 0 } = game.puzzles;
    const appeal = (move: Move): number => game.puzzles.appeal(state, move);
    const moves = playOut(state, appeal, random);
    withinLimit(() => {
      for (let count = moves.length - 1; count >= Math.max(0, fewestPlayed - 1); count--) {
        if (this.tooLarge >= TOO_LARGE_IN_A_ROW) return;
        state.unmake(moves[count]);
        const others = plausibleMoves(state, appeal, random, OTHER_MOVES_TRIED);
        for (const last of new Set([moves[count], ...others])) {
          after(state, [last], () => this.examine([...moves.slice(0, count), last]));
        }
      }
      if (fewestPlayed === 0) this.examine([]);
    });
    return this.finds;
  }

  private examine(played: readonly Move[]): void {
    const { game, state, level } = this;
    const choices = legalMoves(state).length;
    const winners = choices < FEWEST_CHOICES ? [] : winningMoves(this.solver, 2);
    if (winners.length !== 1) return;
    const mover = state.toMove;
    const effort = measureEffort(
      game,
      state,
      this.provers[mover - 1],
      winners[0],
      proofSizes(game)[level],
    );
    this.tooLarge = effort ? 0 : this.tooLarge + 1;
    if (!effort || levelOf(game, effort) !== level) return;
    this.finds.push({ played, effort, choices, mover });
  }
}
