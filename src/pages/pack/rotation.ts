import { OLDEST } from '../../base/limits.ts';
import { groupBy, range, rotated, sortBy } from '../../base/lists.ts';
import type { Choice } from '../../catalogue/choices.ts';
import { playerCount } from '../../catalogue/summary.ts';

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

/** One round of a pack's games. */
export interface GameRound {
  readonly game: Choice;
  /** Who plays together. The first of each group starts. */
  readonly groups: readonly (readonly number[])[];
  readonly resting: readonly number[];
}

/** Rounds in which each game is played by those who are old enough, and each child's turns are spread out. */
export function gameRounds(
  ages: readonly (number | undefined)[],
  games: readonly Choice[],
): GameRound[] {
  const everyone = range(ages.length);
  const [, second = 0] = sortBy(ages, (age = OLDEST) => -age).map((age = OLDEST) => age);
  const simplest = Math.min(...games.map(({ entry }) => entry.age));
  const ableAt = (game: Choice): number[] => {
    // Whoever is too young for every game still plays the simplest, and any game needs two.
    const least = game.entry.age === simplest ? 0 : Math.min(game.entry.age, second);
    return everyone.filter((player) => (ages[player] ?? OLDEST) >= least);
  };
  const isForAll = (game: Choice): boolean => playerCount(game) === ages.length && ages.length > 2;
  const circles = groupBy(games, (game) => (isForAll(game) ? 'all' : ableAt(game).join()));
  const timed = [...circles.values()].flatMap((own) => {
    const able = ableAt(own[0]);
    const groupings = isForAll(own[0])
      ? own.map(() => [everyone])
      : rotation(able.length, own.length).map(({ pairs }) =>
          pairs.map((pair) => pair.map((seat) => able[seat])),
        );
    return groupings.map((groups, index) => ({
      game: own[index % own.length],
      groups,
      resting: everyone.filter((player) => !groups.flat().includes(player)),
      when: (index + 0.5 * Number(own[0] !== games[0])) / groupings.length,
    }));
  });
  return sortBy(timed, ({ when }) => when);
}
