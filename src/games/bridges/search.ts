import { lowestBit, WORD } from '../../base/bits.ts';
import type { Graph } from '../../boards/graph.ts';
import { bitSet, countShared, exclude, has, include, type BitSet } from '../../engine/bit-set.ts';
import type { MoveList } from '../../engine/move-list.ts';
import { NimSum, type ImpartialGame } from '../../engine/nim-sum.ts';
import type { Budget, Shortcuts } from '../../engine/shortcuts.ts';
import type { Move } from '../../engine/state.ts';
import type { Bridges } from './rules.ts';

/** A typed map can be so dense that its bridges would take longer to rank than to search. */
const MOST_NEIGHBORS = 16;

/** No bridge joins two patches of open land, so each patch is a game of its own. */
export function bridgesShortcuts(state: Bridges, budget: Budget): Shortcuts {
  if (state.neighbors.some((others) => others.length > MOST_NEIGHBORS)) return {};
  const { length } = state.neighbors;
  const sum = new NimSum(new Land(state.neighbors), budget);
  const free = bitSet(length);
  return {
    settle() {
      free.fill(0);
      for (let section = 0; section < length; section++) {
        if (state.isFree(section)) include(free, section);
      }
      return sum.moverWins(free) ? 1 : -1;
    },
  };
}

/** The items are the free sections, and a move holds three of them in a byte each. */
class Land implements ImpartialGame {
  readonly links: readonly BitSet[];

  constructor(private readonly neighbors: Graph) {
    this.links = neighbors.map((others) => bitSet(neighbors.length, others));
  }

  listMoves(patch: BitSet, moves: MoveList): void {
    const start = moves.length;
    for (let word = 0; word < patch.length; word++) {
      for (let rest = patch[word]; rest !== 0; rest &= rest - 1) {
        this.listOver(WORD * word + lowestBit(rest), patch, moves, start);
      }
    }
  }

  make(free: BitSet, bridge: Move): void {
    exclude(free, bridge >> 16);
    exclude(free, (bridge >> 8) & 255);
    exclude(free, bridge & 255);
  }

  /** Any three joined sections hold a bridge, and it takes six to hold two. */
  glance(_patch: BitSet, size: number): number | undefined {
    if (size < 3) return 0;
    return size < 6 ? 1 : undefined;
  }

  /** Bridges whose sections have most open neighbors come first. */
  private listOver(middle: number, patch: BitSet, moves: MoveList, start: number): void {
    const { links } = this;
    const ends = this.neighbors[middle];
    for (let first = 0; first < ends.length; first++) {
      const end = ends[first];
      if (!has(patch, end)) continue;
      for (let second = first + 1; second < ends.length; second++) {
        const otherEnd = ends[second];
        if (!has(patch, otherEnd)) continue;
        const isTriangle = has(links[end], otherEnd);
        // The three bridges over three sections that all touch leave the same land.
        if (isTriangle && (end < middle || otherEnd < middle)) continue;
        const borders =
          countShared(patch, links[end]) +
          countShared(patch, links[middle]) +
          countShared(patch, links[otherEnd]) -
          (isTriangle ? 2 : 0);
        moves.addRanked((end << 16) | (middle << 8) | otherEnd, borders, start);
      }
    }
  }
}
