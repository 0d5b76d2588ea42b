import { countBits, lowestBit } from '../../base/bits.ts';
import { MoveList } from '../../engine/move-list.ts';
import type { Budget, Shortcuts } from '../../engine/shortcuts.ts';
import { rivalOf } from '../../engine/state.ts';
import { NO_MOVE, TranspositionTable } from '../../engine/table.ts';
import { Subgraph } from '../kit/subgraph.ts';
import type { Glass } from './rules.ts';
import { ClaimingTactics, SpacingTactics, type Tactics } from './tactics.ts';

/**
 * Searches the window as a sum: the panes that are still fought over, and the mover's `lead` in
 * spare moves. A larger lead never hurts, so one entry of the table serves every lead.
 */
export class GlassSearch implements Shortcuts {
  private readonly panes: Subgraph;
  private readonly tactics: Tactics;
  /** For the two sets of panes, bounds on the least lead with which the mover wins. */
  private readonly table = new TranspositionTable(2);
  private readonly sets = new Int32Array(2);
  private readonly moves = new MoveList();

  constructor(
    private readonly state: Glass,
    private readonly budget: Budget,
  ) {
    this.panes = new Subgraph(
      state.neighbors,
      (pane) => this.isMine(pane) || this.isTheirs(pane),
      () => this.table.clear(),
    );
    this.tactics =
      state.shunned === 'rival' ? new ClaimingTactics(this.panes) : new SpacingTactics(this.panes);
  }

  settle(): number | undefined {
    const { panes } = this;
    if (!panes.cover()) return undefined;
    return this.wins(panes.setOf(this.isMine), panes.setOf(this.isTheirs), 0) ? 1 : -1;
  }

  private readonly isMine = (pane: number): boolean => this.state.mayColor(pane, this.state.toMove);

  private readonly isTheirs = (pane: number): boolean =>
    this.state.mayColor(pane, rivalOf(this.state.toMove));

  /** Sets aside the parts that are a single pane, then counts if it can, and searches if it must. */
  private wins(mine: number, theirs: number, lead: number): boolean {
    const { tactics } = this;
    if (!this.budget.spend()) return false;
    const mySpare = tactics.spare(mine, theirs);
    const theirSpare = tactics.spare(theirs, mine);
    // Lone panes that either may color cancel in pairs: whoever takes one loses the other.
    let paired = mine & theirs & ~this.panes.nextTo(mine | theirs);
    if (countBits(paired) % 2 === 1) paired &= paired - 1;
    mine &= ~(mySpare | paired);
    theirs &= ~(theirSpare | paired);
    lead += countBits(mySpare) - countBits(theirSpare);

    if (lead + tactics.fewestMoves(mine, theirs, 1) > tactics.mostMoves(theirs)) return true;
    if (lead + tactics.mostMoves(mine) <= tactics.fewestMoves(theirs, mine, 0)) return false;

    const { table } = this;
    let entry = this.entryFor(mine, theirs);
    if (lead >= table.upper(entry)) return true;
    if (lead < table.lower(entry)) return false;
    const wins = this.hasWinningMove(mine, theirs, lead);
    if (this.budget.isSpent) return false;
    entry = this.entryFor(mine, theirs);
    if (wins) table.update(entry, table.lower(entry), lead, NO_MOVE);
    else table.update(entry, lead + 1, table.upper(entry), NO_MOVE);
    return wins;
  }

  private hasWinningMove(mine: number, theirs: number, lead: number): boolean {
    const { tactics, moves } = this;
    const start = moves.length;
    for (let rest = mine; rest !== 0; rest &= rest - 1) {
      const pane = lowestBit(rest);
      moves.addRanked(pane, tactics.promise(pane, mine, theirs), start);
    }
    let wins = false;
    let outdone = 0;
    for (let index = start; index < moves.length && !wins; index++) {
      const pane = moves.at(index);
      if ((outdone >> pane) & 1) continue;
      wins = !this.wins(tactics.theirsAfter(theirs, pane), tactics.mineAfter(mine, pane), 0 - lead);
      outdone |= tactics.outdoneBy(pane, mine, theirs);
    }
    moves.length = start;
    return wins || (lead > 0 && !this.wins(theirs, mine, 1 - lead));
  }

  private entryFor(mine: number, theirs: number): number {
    this.sets[0] = mine;
    this.sets[1] = theirs;
    return this.table.findOrAdd(this.sets);
  }
}
