import { countBits, lowestBit, WORD } from '../../base/bits.ts';
import { MoveList } from '../../engine/move-list.ts';
import type { Budget, Shortcuts } from '../../engine/shortcuts.ts';
import { rivalOf, type Player } from '../../engine/state.ts';
import { Verdicts } from '../../engine/verdicts.ts';
import { LineSets } from './line-sets.ts';
import type { Sim } from './rules.ts';

/** From this many dots on there are no draws (Ramsey), so whoever has no safe line loses. */
const DECISIVE_DOTS = 6;

export function simShortcuts(state: Sim, budget: Budget): Shortcuts {
  const isSuited = state.ring.count >= DECISIVE_DOTS && state.ends.length <= WORD;
  return isSuited ? new SimSearch(state, budget) : {};
}

/** Plays only safe lines, on sets of lines, and stops as soon as counting them decides the game. */
class SimSearch implements Shortcuts {
  private readonly sets: LineSets;
  private readonly verdicts: Verdicts;
  private readonly moves = new MoveList();

  constructor(
    private readonly state: Sim,
    private readonly budget: Budget,
  ) {
    this.sets = LineSets.on(state.ring.count);
    this.verdicts = new Verdicts(budget);
  }

  settle(): number {
    const me = this.state.toMove;
    const rival = rivalOf(me);
    const wins = this.wins(
      this.drawnBy(me),
      this.safeFor(me),
      this.drawnBy(rival),
      this.safeFor(rival),
    );
    return wins ? 1 : -1;
  }

  private drawnBy(player: Player): number {
    const { owners } = this.state;
    let lines = 0;
    for (let line = 0; line < owners.count; line++)
      if (owners.get(line) === player) lines |= 1 << line;
    return lines;
  }

  private safeFor(player: Player): number {
    const { state } = this;
    let lines = 0;
    for (let line = 0; line < state.ends.length; line++)
      if (state.isSafe(line, player)) lines |= 1 << line;
    return lines;
  }

  private wins(mine: number, mySafe: number, theirs: number, theirSafe: number): boolean {
    const { sets, moves } = this;
    if (!this.budget.spend()) return false;
    if (this.fewestMoves(mine, mySafe, theirSafe, 1) > this.mostMoves(theirs, theirSafe))
      return true;
    if (this.mostMoves(mine, mySafe) <= this.fewestMoves(theirs, theirSafe, mySafe, 0))
      return false;
    sets.sortDots(mine, theirs);
    const myKey = sets.renamed(mine);
    const theirKey = sets.renamed(theirs);
    const known = this.verdicts.get(myKey, theirKey, 0);
    if (known !== undefined) return known;

    // Best are lines that cost me few others, and that the rival could have had cheaply.
    const start = moves.length;
    for (let rest = mySafe; rest !== 0; rest &= rest - 1) {
      const line = lowestBit(rest);
      const taken =
        (theirSafe >> line) & 1 ? 6 - countBits(this.sets.spoiled(line, theirs) & theirSafe) : 0;
      moves.addRanked(line, taken - 3 * countBits(this.sets.spoiled(line, mine) & mySafe), start);
    }
    let wins = false;
    for (let index = start; index < moves.length && !wins; index++) {
      const drawn = 1 << moves.at(index);
      const stillSafe = mySafe & ~drawn & ~this.sets.spoiled(moves.at(index), mine);
      wins = !this.wins(theirs, theirSafe & ~drawn, mine | drawn, stillSafe);
    }
    moves.length = start;
    return this.verdicts.set(myKey, theirKey, 0, wins);
  }

  /**
   * Of lines that are safe all together, a player gets those that the rival cannot draw and every
   * other one of the rest, starting with the first if `tempo` is 1.
   */
  private fewestMoves(drawn: number, safe: number, rivalsSafe: number, tempo: number): number {
    let halves = tempo;
    while (safe !== 0) {
      const own = safe & ~rivalsSafe;
      const line = lowestBit(own === 0 ? safe : own);
      halves += own === 0 ? 1 : 2;
      safe &= ~(1 << line) & ~this.sets.spoiled(line, drawn);
      drawn |= 1 << line;
    }
    return halves >> 1;
  }

  /** Splits the safe lines into clusters in which each spoils the others. Each gives one move. */
  private mostMoves(drawn: number, safe: number): number {
    let clusters = 0;
    for (; safe !== 0; clusters++) {
      for (let joiners = safe; joiners !== 0;) {
        const line = lowestBit(joiners);
        safe ^= 1 << line;
        joiners &= this.sets.spoiled(line, drawn);
      }
    }
    return clusters;
  }
}
