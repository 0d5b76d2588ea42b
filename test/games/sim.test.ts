import { describe, expect, it } from 'vitest';
import { range } from '../../src/base/lists.ts';
import { Random } from '../../src/base/random.ts';
import { after, winnerOf } from '../../src/engine/play.ts';
import { rivalOf, type Player } from '../../src/engine/state.ts';
import { sim } from '../../src/games/sim/index.ts';
import type { Sim } from '../../src/games/sim/rules.ts';
import { safeLines } from '../../src/games/sim/safe-lines.ts';
import { puzzleOfCode } from '../../src/puzzles/proving.ts';
import { reportPuzzle } from '../../src/reports/puzzles.ts';
import { catalogue, state, valueOf } from '../support/games.ts';
import { expectPlainSearchAgrees } from '../support/shortcuts.ts';

/** The safe lines that `loser` gets to draw with best play, or Infinity by outlasting the other. */
function linesLeftTo(game: Sim, loser: Player): number {
  const counts = safeLines(game, game.toMove).map((line) =>
    after(game, [line], () => linesLeftTo(game, loser)),
  );
  return game.toMove === loser ? 1 + Math.max(-1, ...counts) : Math.min(...counts);
}

describe('sim', () => {
  it('is a win for the second player on six dots, and a draw on five', () => {
    expect(valueOf({ game: 'sim' })).toBe(-1);
    expect(valueOf({ game: 'sim', options: { dots: 5 } })).toBe(0);
  });

  it('is lost by a triangle of one’s own lines only', () => {
    expect(state({ game: 'sim', moves: 'a-b b-c c-a' }).isOver()).toBe(false);
    expect(winnerOf(state({ game: 'sim', moves: 'a-b d-e b-c e-f c-a' }))).toBe(2);
  });

  it('refuses an impossible diagram', () => {
    const read = (diagram: string) => () => state({ game: 'sim', diagram });
    expect(read('solid: a-b c-d e-f\ndashed: a-c')).toThrow(/cannot have made 3 and 1 moves/);
    expect(read('solid: a-b\ndashed: b-a')).toThrow(/already joined/);
    expect(read('solid: a-b b-c a-c\ndashed: d-e a-d a-f')).toThrow(/would have ended/);
    expect(read('sold: a-b')).toThrow(/Did you mean "solid"/);
  });

  it('knows a position when it is turned', () => {
    const identity = (moves: string) => sim.puzzles.identity(state({ game: 'sim', moves }));
    expect(identity('a-b a-c')).toBe(identity('d-c d-b'));
    expect(identity('a-b a-c')).not.toBe(identity('a-b a-d'));
  });

  it('knows a twin: the same safe lines, with the dots renamed', () => {
    const essence = (moves: string) => sim.puzzles.essence?.(state({ game: 'sim', moves }));
    expect(essence('a-b a-c')).toBe(essence('a-b a-d'));
    expect(essence('a-b a-c')).not.toBe(essence('a-b c-d'));
  });
});

describe('the ideas of sim', () => {
  it.each([
    [
      'F2ADP-AAD58-Q34V',
      'steal+reserve',
      /Only this line.*spoils 1 of yours.*only P is safe.*have X/,
    ],
    ['3DYJ3-3X8WA-DWMJ4', 'no-spoil+reserve', /spoils none of your other/],
    ['DN4FP-W6TFD-24JP', 'dear-steal+clash', /Of the 3 lines.*cannot draw P with Q.*only 1/],
    [
      '37R85-HD7H-QAKW-PY24',
      'dear-steal+share-and-clash+clash',
      /get P.*Q with R.*get Q.*P with S/,
    ],
  ])('explain %s with %s', (code, ideas, words) => {
    const report = reportPuzzle(catalogue, puzzleOfCode(code));
    expect([report.complete, report.ideas.join('+')]).toEqual([true, ideas]);
    expect(report.explanation).toMatch(words);
  });

  it('mark each line that a caption names', () => {
    const puzzle = puzzleOfCode('37R85-HD7H-QAKW-PY24');
    reportPuzzle(catalogue, puzzle).frames.forEach(({ caption }, index) => {
      const marks = JSON.stringify(puzzle.frames[index].marks);
      const named = new Set(caption.match(/\b[P-Z]\b/g));
      expect(named.size).toBeGreaterThan(0);
      expect(new Set(marks.match(/(?<=")[P-Z](?=")/g))).toEqual(named);
    });
  });

  it('never let the loser draw more lines than they count', () => {
    let checked = 0;
    for (const seed of range(150)) {
      const [game, random] = [state<Sim>({ game: 'sim' }), new Random('races', seed)];
      while (safeLines(game, game.toMove).length > 0) {
        const you = game.toMove;
        game.make(random.pick(safeLines(game, you)));
        const most = sim.puzzles.endings.map((each) => each.see(game, you)).find(Boolean)
          ?.values.most;
        if (most === undefined) continue;
        expect(linesLeftTo(game, rivalOf(you))).toBeLessThanOrEqual(Number(most));
        checked++;
      }
    }
    expect(checked).toBeGreaterThan(50);
  });
});

describe('the search of sim', () => {
  it('counts safe lines and renames dots without changing a value', () => {
    expectPlainSearchAgrees(sim, { dots: 6 }, 8, 5000);
    expectPlainSearchAgrees(sim, { dots: 8 }, 4, 5000);
  });
});
