import { demand } from '../../base/errors.ts';
import { Random } from '../../base/random.ts';
import { after, legalMoves, winnerOf } from '../../engine/play.ts';
import type { GameState, Move, Player } from '../../engine/state.ts';
import { generateSetup } from '../../games/blank.ts';
import type { Game } from '../../games/game.ts';
import type { Options } from '../../games/kit/options.ts';
import { allOptions, startOf, writeLine, type Setup } from '../../games/position.ts';
import type { Drill } from '../../games/warm-ups.ts';
import { writeCode } from '../code.ts';
import type { Attempt, AttemptRequest } from '../kind.ts';
import { givensFor, solveWarmUp } from './solution.ts';
import { answersTo, gains, isSafe } from './tasks.ts';

/** An attempt plays games on one board until it has passed through this many positions. */
const POSITIONS_PER_ATTEMPT = 600;

/** What a position and a generated board cost, in a solver's nodes. */
const WORK = { position: 20, board: 10_000 };

/** A careful player looks at this many moves for one that keeps the game quiet. */
const MOVES_WEIGHED = 6;

const SHARE_OF_DRAWS = 0.12;

type AnyDrill = Drill<GameState, Options>;

export function attemptWarmUp(request: AttemptRequest, index: number): Attempt<undefined> {
  const { kind, game, overrides, level, seed } = request;
  const drill = game.warmUps?.drills[level];
  demand(drill, `${game.id} has no warm-ups`);
  const random = new Random(seed, game.id, kind, level, index);
  // An option that only changes the printing is left out, as a code would leave it out.
  const chosen = Object.entries(overrides).filter(([name]) => !game.options[name].printOnly);
  const options = allOptions(game, { ...random.pick(drill.boards), ...Object.fromEntries(chosen) });
  const setup = generateSetup(game, options, random, index);
  demand((startOf(setup).players ?? 2) === 2, 'warm-ups are made from games for two players only');

  const { played, positions } = hunt(setup, drill, random);
  const work = positions * WORK.position + (game.boards ? WORK.board : 0);
  if (!played) return { result: 'no such ending', work };
  const position = { ...setup, moves: writeLine(game, startOf(setup), played) };
  const posed = { kind, position, level, givens: givensFor(drill.task) };
  const code = writeCode(posed);
  const solution = code && solveWarmUp(posed);
  if (!solution) return { result: 'code too long', work };
  return { result: { ...posed, code, solution, traits: undefined }, work };
}

/** Plays random games until one passes through a position for the drill. */
function hunt(
  setup: Setup,
  drill: AnyDrill,
  random: Random,
): { played?: Move[]; positions: number } {
  const { game } = setup;
  // The winner is picked first, since random play favors one side in some games.
  const isDraw = startOf(setup).scored && random.chance(SHARE_OF_DRAWS);
  const winner: Player | null = isDraw ? null : random.pick([1, 2] as const);
  let positions = 0;
  while (positions < POSITIONS_PER_ATTEMPT) {
    const state = startOf(setup);
    const isCareful = random.chance(0.5);
    const played: Move[] = [];
    const fitting: number[] = [];
    for (;;) {
      positions++;
      const isWanted = drill.task !== 'who-won' || winnerOf(state) === winner;
      if (isWanted && fits(drill, game, state)) fitting.push(played.length);
      if (state.isOver()) break;
      played.push(isCareful ? quietMove(game, state, random) : random.pick(legalMoves(state)));
      state.make(played[played.length - 1]);
    }
    if (fitting.length > 0) return { played: played.slice(0, random.pick(fitting)), positions };
  }
  return { positions };
}

/** A move that neither gains nor gives anything, if one comes to hand. */
function quietMove(game: Game, state: GameState, random: Random): Move {
  const moves = random.shuffled(legalMoves(state)).slice(0, MOVES_WEIGHED);
  const isQuiet = (move: Move): boolean =>
    !after(state, [move], () => state.isOver()) &&
    !gains(game, state, move) &&
    isSafe(game, state, move);
  return moves.find(isQuiet) ?? moves[0];
}

const isWithin = (count: number, [least, most]: readonly number[] = [0, Infinity]): boolean =>
  count >= least && count <= most;

function fits(drill: AnyDrill, game: Game, state: GameState): boolean {
  const { task, you = 1 } = drill;
  if (task !== 'who-won' && you !== 'either' && state.toMove !== you) return false;
  const choices = legalMoves(state);
  const answers = isWithin(choices.length, drill.choices) && answersTo(task, game, state);
  if (!answers || !isWithin(answers.length, drill.answers)) return false;
  if (task === 'legal-moves' && !game.warmUps?.nearMisses?.(state).length) return false;
  // A child who could win or score would rightly think of nothing else.
  if (task === 'safe-moves' && choices.some((move) => gains(game, state, move))) return false;
  return drill.suits?.(state, answers) ?? true;
}
