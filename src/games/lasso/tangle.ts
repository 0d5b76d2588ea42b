import { lowestBit, WORD } from '../../base/bits.ts';
import {
  bitSet,
  countShared,
  exclude,
  excludeAll,
  has,
  include,
  sharesMoreThan,
  type BitSet,
} from '../../engine/bit-set.ts';
import type { MoveList } from '../../engine/move-list.ts';
import type { ImpartialGame } from '../../engine/nim-sum.ts';
import type { Segment, Segments } from '../kit/segments.ts';

/** A dot that some ropes start from, and the two items that say how many it may still start. */
interface Post {
  readonly dot: number;
  readonly ropes: BitSet;
  readonly oneMore: number;
  readonly twoMore: number;
}

/**
 * The rest of a game, as the ropes that can still be drawn. The items are those ropes and then the
 * limits of their posts. A limit is present only while its post has more ropes than it allows, so
 * that ropes which cannot spoil each other fall into separate parts.
 */
export class Tangle implements ImpartialGame {
  readonly links: BitSet[];
  private readonly posts: Post[];
  /** For each rope: its post, the ropes that it rules out, and the ropes to the same dot. */
  private readonly postOf: Post[];
  private readonly spoiled: BitSet[];
  private readonly rivals: BitSet[];

  constructor(
    segments: Segments,
    private readonly ropes: readonly Segment[],
  ) {
    const starts = ropes.map((rope) => segments.from(rope));
    const ends = ropes.map((rope) => segments.to(rope));
    const dots = [...new Set(starts)];
    const room = ropes.length + 2 * dots.length;
    this.links = Array.from({ length: room }, () => bitSet(room));
    this.spoiled = ropes.map(() => bitSet(room));
    this.rivals = ropes.map(() => bitSet(room));
    this.posts = dots.map((dot, index) => {
      const oneMore = ropes.length + 2 * index;
      return { dot, ropes: bitSet(room), oneMore, twoMore: oneMore + 1 };
    });
    this.postOf = starts.map((dot) => this.posts[dots.indexOf(dot)]);
    this.postOf.forEach((post, rope) => {
      include(post.ropes, rope);
      this.link(rope, post.oneMore);
      this.link(rope, post.twoMore);
      for (let other = 0; other <= rope; other++) {
        if (ends[other] === ends[rope]) {
          include(this.rivals[rope], other);
          include(this.rivals[other], rope);
        }
        const clash = ends[other] === ends[rope] || segments.cross(ropes[rope], ropes[other]);
        if (clash || ends[other] === starts[rope]) this.spoil(rope, other);
        if (clash || ends[rope] === starts[other]) this.spoil(other, rope);
      }
    });
  }

  /** Writes into `items` the position with these legal ropes; false if one is not in the tangle. */
  read(legal: MoveList, started: Uint8Array, items: BitSet): boolean {
    items.fill(0);
    for (let index = 0; index < legal.length; index++) {
      const rope = this.ropes.indexOf(legal.at(index));
      if (rope < 0) return false;
      const { dot, oneMore, twoMore } = this.postOf[rope];
      include(items, rope);
      include(items, started[dot] === 0 ? twoMore : oneMore);
    }
    this.dropIdleLimits(items);
    return true;
  }

  listMoves(part: BitSet, moves: MoveList): void {
    const start = moves.length;
    for (let word = 0; word < part.length; word++) {
      for (let rest = part[word]; rest !== 0; rest &= rest - 1) {
        const rope = WORD * word + lowestBit(rest);
        if (rope >= this.ropes.length) return;
        const post = this.postOf[rope];
        const spent = has(part, post.oneMore) ? countShared(part, post.ropes) : 0;
        moves.addRanked(rope, countShared(part, this.spoiled[rope]) + spent, start);
      }
    }
  }

  make(items: BitSet, rope: number): void {
    const post = this.postOf[rope];
    excludeAll(items, this.spoiled[rope]);
    if (has(items, post.oneMore)) excludeAll(items, post.ropes);
    if (has(items, post.twoMore)) include(items, post.oneMore);
    exclude(items, post.twoMore);
    this.dropIdleLimits(items);
  }

  /** Ropes that all go to one dot are a single move. */
  glance(part: BitSet, size: number): number | undefined {
    let word = 0;
    while (part[word] === 0) word++;
    return countShared(part, this.rivals[WORD * word + lowestBit(part[word])]) === size
      ? 1
      : undefined;
  }

  private dropIdleLimits(items: BitSet): void {
    const firstLimit = this.ropes.length;
    for (let word = firstLimit >> 5; word < items.length; word++) {
      const limits = word === firstLimit >> 5 ? items[word] & (-1 << firstLimit) : items[word];
      for (let rest = limits; rest !== 0; rest &= rest - 1) {
        const limit = WORD * word + lowestBit(rest);
        const post = this.posts[(limit - firstLimit) >> 1];
        const allowed = limit === post.oneMore ? 1 : 2;
        if (!sharesMoreThan(items, post.ropes, allowed)) exclude(items, limit);
      }
    }
  }

  private spoil(rope: number, other: number): void {
    include(this.spoiled[rope], other);
    this.link(rope, other);
  }

  private link(item: number, other: number): void {
    include(this.links[item], other);
    include(this.links[other], item);
  }
}
