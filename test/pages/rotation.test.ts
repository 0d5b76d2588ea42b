import { expect, it } from 'vitest';
import { range } from '../../src/base/lists.ts';
import { rotation } from '../../src/pages/pack/rotation.ts';

it.each([3, 4, 5, 6, 7, 12])(
  'has %i players meet equally often, and take turns to start',
  (players) => {
    const rounds = rotation(players, 5);
    expect(rounds.length).toBeGreaterThanOrEqual(5);
    for (const { pairs, resting } of rounds) {
      const seated = [...pairs.flat(), ...(resting === undefined ? [] : [resting])];
      expect(seated.toSorted((a, b) => a - b)).toEqual(range(players));
    }
    const games = rounds.flatMap(({ pairs }) => pairs);
    const meetings = (a: number, b: number) =>
      games.filter((pair) => pair.includes(a) && pair.includes(b)).length;
    expect(new Set(range(players).flatMap((a) => range(a).map((b) => meetings(a, b)))).size).toBe(
      1,
    );
    const starts = range(players).map(
      (player) => games.filter(([first]) => first === player).length,
    );
    expect(Math.max(...starts) - Math.min(...starts)).toBeLessThanOrEqual(1);
  },
);
