import { describe, expect, it } from 'vitest';
import type { Phrase } from '../../src/base/phrase.ts';
import { MoveList } from '../../src/engine/move-list.ts';
import { after, legalMoves, winnerOf } from '../../src/engine/play.ts';
import { Budget } from '../../src/engine/shortcuts.ts';
import { crossed } from '../../src/games/crossed/index.ts';
import type { Crossed } from '../../src/games/crossed/rules.ts';
import { stateOf, writeLine } from '../../src/games/position.ts';
import { keyOf, position, samplePuzzles, state } from '../support/games.ts';
import { expectPlainSearchAgrees } from '../support/shortcuts.ts';

/** A puzzle for each idea. */
const IDEAS = {
  'top-score': '7-11 3-10 8-14 2-9 5-12',
  block: '11-14 4-13 2-12 1-6 5-16',
  strand: '8-15 2-14 10-16 1-11 7-13 4-12',
  'set-up': '8-11 10-14 9-13 7-12 4-15',
  patience: '7-16 4-14 3-9',
};

const play = (moves: string, dots = 4) =>
  state<Crossed>({ game: 'crossed', options: { dots }, moves });
const read = (diagram: string) => state<Crossed>({ game: 'crossed', diagram });

/** Without geometry: two lines cross when their dots take turns around the square. */
function pointsFor(line: string, own: readonly string[], others: readonly string[]) {
  const [low, high] = line.split('-').map(Number);
  const crosses = (other: string) =>
    other.split('-').filter((dot) => Number(dot) > low && Number(dot) < high).length === 1;
  return 2 * own.filter(crosses).length + others.filter(crosses).length;
}

describe('crossed', () => {
  it('scores 1 for a rival’s line and 2 for one’s own, even at one spot', () => {
    expect(play('1-5 2-6', 2).scores()).toEqual([0, 1]);
    expect(play('1-5 2-6 7-3', 2).scores()).toEqual([3, 1]);
  });

  it.each([
    ['1-4', /different sides/],
    ['5-5', /different sides/],
    ['1-5 9-5', /dot 5 already has a line/],
    ['1-17', /no dot 17/],
  ])('refuses %s', (moves, reason) => {
    expect(() => play(moves)).toThrow(reason);
  });

  it('ends when the unused dots are all on one side, and may be drawn', () => {
    const game = play('2-3 4-5 1-6', 2);
    expect([game.isOver(), winnerOf(game)]).toEqual([true, null]);
  });

  it('finds an order of the lines that gives the typed score', () => {
    const lines = 'solid: 4-5 1-9\ndashed: 7-15 12-13\n';
    expect(read(`${lines}score: 1 0`).scores()).toEqual([1, 0]);
    expect(read(`${lines}score: 0 1`).scores()).toEqual([0, 1]);
    expect(read('solid: 4-5').scores()).toEqual([0, 0]);
  });

  it('refuses an impossible diagram', () => {
    expect(() => read('solid: 1-5 2-6')).toThrow(/cannot have made 2 and 0 moves/);
    expect(() => read('solid: 1-9\ndashed: 7-15')).toThrow(/needs a line such as "score/);
    expect(() => read('solid: 1-9\ndashed: 7-15\nscore: 1 1')).toThrow(/worth 1 in all, not 2/);
    expect(() => read('solid: 1-9\ndashed: 7-15\nscore: 1 0')).toThrow(/in no order/);
  });

  it('knows a position in a mirror or turned, but not with the owners swapped', () => {
    const identity = (moves: string) => crossed.puzzles.identity(play(moves));
    expect(identity('1-6 2-11')).toBe(identity('4-15 3-10'));
    expect(identity('1-6 2-11')).toBe(identity('5-10 6-15'));
    expect(identity('1-6 2-11')).not.toBe(identity('2-11 1-6'));
  });

  it('gives in a key the points that an independent count gives', () => {
    const chosen = Object.values(IDEAS).map((moves) => keyOf(position({ game: 'crossed', moves })));
    expect(chosen.map(({ idea }) => idea)).toEqual(Object.keys(IDEAS));
    for (const key of [...chosen, ...samplePuzzles(crossed).map((puzzle) => puzzle.key)]) {
      const game = stateOf(key.position) as Crossed;
      const names = (lines: number[]) => lines.map((each) => game.segments.name(each));
      const [solid, dashed] = [names(game.linesOf(1)), names(game.linesOf(2))];
      const [yours, theirs] = game.toMove === 1 ? [solid, dashed] : [dashed, solid];
      const line = writeLine(crossed, game, key.line);
      const [answer] = line;
      const points = pointsFor(answer, yours, theirs);
      const most = Math.max(
        ...names(legalMoves(game)).map((each) => pointsFor(each, yours, theirs)),
      );
      const replies = names(after(game, key.winners, () => legalMoves(game)));
      const reply = Math.max(
        0,
        ...replies.map((each) => pointsFor(each, theirs, [...yours, answer])),
      );
      const said = key.reasons as Record<string, string> & { gain: Phrase; spare: string[] };
      const claims: Record<string, () => boolean> = {
        strand: () =>
          line.length % 2 === 1 &&
          [...solid, ...dashed, ...line].length * 2 + said.spare.length === game.square.dots.length,
        block: () =>
          [answer, said.threat].every((each) => each.split('-').includes(said.dot)) &&
          pointsFor(said.threat, theirs, yours) === Number(said.threatened) &&
          reply < Number(said.threatened),
        'set-up': () =>
          pointsFor(said.next, [answer], []) > 0 &&
          pointsFor(line[2], [...yours, answer], [...theirs, line[1]]) === Number(said.later),
        'top-score': () => points === most,
        patience: () =>
          points < most && pointsFor(said.greedy, yours, theirs) === Number(said.most),
      };
      expect(claims[String(key.idea)](), `${key.idea} of ${answer}`).toBe(true);
      expect([said.gain.values.points, said.reply]).toEqual([points, reply]);
    }
  });
});

describe('the search of crossed', () => {
  it('counts crossings as a plain search does', () => {
    expectPlainSearchAgrees(crossed, { dots: 2 }, 4, 2000);
    expectPlainSearchAgrees(crossed, { dots: 12 }, 20, 600);
  });

  it('ranks every legal line, and no other', () => {
    const start = state({ game: 'crossed', moves: '1-9 4-14' });
    const ranked = new MoveList();
    start.shortcuts?.(new Budget(0))?.listMoves?.(ranked);
    expect(ranked.toArray().toSorted((a, b) => a - b)).toEqual(legalMoves(start));
  });
});
