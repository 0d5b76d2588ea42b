import { phrase, type Phrase } from '../../base/phrase.ts';
import { after, along, isBlunder, legalMoves, winnerOf, winsAtOnce } from '../../engine/play.ts';
import { rivalOf, type GameState, type Move } from '../../engine/state.ts';
import type { Game, Idea, ProvedMove } from '../../games/game.ts';
import { moveName } from '../../games/position.ts';

/** More than these would bury the idea. */
const MOST_ANSWERS = 3;
const MOST_REPLIES_PER_ANSWER = 3;
const LONGEST_REPLY = 3;

/** After `yourTurn`, if the rival plays `moves`, `answer` wins. */
export interface Reply {
  readonly yourTurn: readonly Move[];
  readonly moves: readonly Move[];
  readonly answer: Move;
}

export interface TemptingMove {
  readonly move: Move;
  /** Your final lead after it, under best play. */
  readonly value: number;
  readonly isOver: boolean;
  /** The rival's best move, if it is the rival's turn. */
  readonly punishment: Move | undefined;
}

/** The idea for a position in which its game sees none of its own. */
export function generalIdea({ state, answer, line }: ProvedMove<GameState>): Idea {
  if (winsAtOnce(state, answer)) return phrase('at-once');
  const others = legalMoves(state).filter((move) => move !== answer);
  if (others.every((move) => isBlunder(state, move))) return phrase('only-defense');
  return phrase('general', { count: line.length });
}

export function headlineOf(moves: readonly Phrase[]): Phrase {
  if (moves.length === 1) return phrase('key-answer', { move: moves[0] });
  return phrase(moves.length === 0 ? 'key-no-answer' : 'key-answers', { moves });
}

/** Puts what the solver proved into sentences. */
export class KeyWriter {
  constructor(
    private readonly game: Game,
    private readonly state: GameState,
    private readonly line: readonly Move[],
  ) {}

  /** For a position without one answer: which move the picture follows, and how it ends. */
  shownLine(): Phrase[] {
    return [phrase('key-shown', { move: this.name(this.line[0]) }), this.result()];
  }

  result(): Phrase {
    const { state } = this;
    const you = state.toMove;
    return after(state, this.line, () => {
      const winner = winnerOf(state);
      const outcome = winner === null ? 'draw' : winner === you ? 'win' : 'loss';
      const scores = state.scored ? state.scores?.() : undefined;
      if (!scores) return phrase('key-result', { outcome, count: this.line.length });
      return phrase('key-score', {
        outcome,
        yours: scores[you - 1],
        theirs: scores[rivalOf(you) - 1],
      });
    });
  }

  replies(replies: readonly Reply[]): Phrase[] {
    const short = replies.filter(({ moves }) => moves.length <= LONGEST_REPLY);
    if (short.length === 0) return [];
    const { yourTurn } = short[0];
    const byAnswer = new Map<string, { answer: Phrase; ways: Phrase[] }>();
    for (const { moves, answer } of short) {
      const [name] = this.names([...yourTurn, ...moves, answer]).slice(-1);
      const key = JSON.stringify(name);
      const group = byAnswer.get(key) ?? { answer: name, ways: [] };
      // A turn of several moves is long enough by itself.
      if (group.ways.length === 0 || moves.length === 1) {
        group.ways.push(joined('then', this.names([...yourTurn, ...moves]).slice(yourTurn.length)));
      }
      byAnswer.set(key, group);
    }
    const sentences = [...byAnswer.values()].slice(0, MOST_ANSWERS).map(({ answer, ways }, index) =>
      phrase(index === 0 ? 'key-reply' : 'key-other-reply', {
        reply: joined('or', ways.slice(0, MOST_REPLIES_PER_ANSWER)),
        answer,
      }),
    );
    if (yourTurn.length === 1) return sentences;
    return [
      phrase('key-go-on', { moves: joined('then', this.names(yourTurn).slice(1)) }),
      ...sentences,
    ];
  }

  mistake({ move, value, isOver, punishment }: TemptingMove): Phrase {
    const outcome = value === 0 ? 'draw' : this.state.scored ? 'margin' : 'loss';
    const values = { move: this.name(move), outcome, margin: -value };
    if (punishment === undefined)
      return phrase(isOver ? 'key-mistake-ends' : 'key-mistake-goes-on', values);
    return phrase('key-mistake', { ...values, reply: this.names([move, punishment])[1] });
  }

  private name(move: Move): Phrase {
    return moveName(this.game, this.state, move);
  }

  private names(moves: readonly Move[]): Phrase[] {
    return along(this.state, moves, (move) => this.name(move));
  }
}

function joined(word: 'then' | 'or', parts: readonly Phrase[]): Phrase {
  return parts.reduce((before, next) => phrase(word, { before, next }));
}
