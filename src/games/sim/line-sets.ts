import { countBits, lowestBit, WORD } from '../../base/bits.ts';
import { memoize, pairs, range } from '../../base/lists.ts';

/** Sets of the lines between some dots, each in one word. Lines are numbered as moves are. */
export class LineSets {
  static readonly on = memoize((dots: number) => new LineSets(dots));

  private readonly ends: readonly (readonly [number, number])[];
  /** For each dot, the lines that meet there. */
  private readonly linesAt: Int32Array;
  /** For each line and another, the line that makes a triangle with them, if there is one. */
  private readonly thirdSides = new Int32Array(WORD * WORD);
  /** What `sortDots` found: for each dot, numbers for how it is joined, and its new place. */
  private readonly degrees: Int32Array;
  private readonly traits: Int32Array;
  private readonly places: Int32Array;

  private constructor(private readonly dots: number) {
    this.ends = pairs(range(dots));
    this.linesAt = new Int32Array(dots);
    this.degrees = new Int32Array(dots);
    this.traits = new Int32Array(dots);
    this.places = new Int32Array(dots);
    const corners = this.ends.map(([one, other]) => (1 << one) | (1 << other));
    this.ends.forEach((ends, line) => {
      for (const dot of ends) this.linesAt[dot] |= 1 << line;
      corners.forEach((others, other) => {
        const third = corners.indexOf(corners[line] ^ others);
        if (third >= 0) this.thirdSides[WORD * line + other] = 1 << third;
      });
    });
  }

  /** The lines that would make a triangle with `line` and one of those that are `drawn`. */
  spoiled(line: number, drawn: number): number {
    let lines = 0;
    for (let rest = drawn; rest !== 0; rest &= rest - 1) {
      lines |= this.thirdSides[WORD * line + lowestBit(rest)];
    }
    return lines;
  }

  /**
   * Puts the dots in order of how they and their neighbors are joined. Any order leaves the game
   * the same; this one makes most positions that differ only in the dots' names come out equal.
   */
  sortDots(mine: number, theirs: number): void {
    const { dots, ends, linesAt, degrees, traits, places } = this;
    for (let dot = 0; dot < dots; dot++) {
      const degree = dots * countBits(linesAt[dot] & mine) + countBits(linesAt[dot] & theirs);
      degrees[dot] = degree * degree;
      traits[dot] = degree << 20;
      places[dot] = 0;
    }
    for (let rest = mine | theirs; rest !== 0; rest &= rest - 1) {
      const pair = ends[lowestBit(rest)];
      const weight = (mine & rest & -rest) === 0 ? 1 : 31;
      traits[pair[0]] += weight * degrees[pair[1]];
      traits[pair[1]] += weight * degrees[pair[0]];
    }
    for (let dot = 1; dot < dots; dot++) {
      for (let other = 0; other < dot; other++) places[traits[other] > traits[dot] ? other : dot]++;
    }
  }

  /** The same lines, between the dots as they were sorted last. */
  renamed(lines: number): number {
    const { ends, linesAt, places } = this;
    let renamed = 0;
    for (let rest = lines; rest !== 0; rest &= rest - 1) {
      const pair = ends[lowestBit(rest)];
      renamed |= linesAt[places[pair[0]]] & linesAt[places[pair[1]]];
    }
    return renamed;
  }
}
