import { range, rotated } from '../../base/lists.ts';

export interface Round {
  /** Who meets whom, counted from 0. The first of a pair starts. */
  readonly pairs: readonly (readonly [number, number])[];
  /** With an odd number of players, the one who has no rival. */
  readonly resting?: number;
}

/**
 * Rounds in which everyone meets everyone equally often, `least` of them or more. One seat stays
 * put and the others move round it; with an odd number of players, that seat is empty.
 */
export function rotation(players: number, least: number): Round[] {
  const isOdd = players % 2 === 1;
  const moving = range(isOdd ? players : players - 1);
  const laps = Math.ceil(least / moving.length);
  return range(laps * moving.length).map((round) => {
    const [head, ...others] = rotated(moving, round - 1 + moving.length);
    const pairs = range(others.length / 2).map((n) => [others[n], others[others.length - 1 - n]]);
    if (!isOdd) pairs.push(round % 2 === 0 ? [head, players - 1] : [players - 1, head]);
    // On the second lap the other player of each pair starts.
    const isReturn = Math.floor(round / moving.length) % 2 === 1;
    return {
      pairs: pairs.map(([a, b], n) => (isReturn && n < others.length / 2 ? [b, a] : [a, b])),
      resting: isOdd ? head : undefined,
    };
  });
}
