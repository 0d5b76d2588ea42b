import { describe, expect, it } from 'vitest';
import { winnerOf } from '../../src/engine/play.ts';
import { sim } from '../../src/games/sim/index.ts';
import { puzzleOfCode } from '../../src/puzzles/proving.ts';
import { reportPuzzle } from '../../src/reports/puzzles.ts';
import { catalogue, state, valueOf } from '../support/games.ts';
import { expectPlainSearchAgrees } from '../support/shortcuts.ts';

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

  it('names the safe lines that spoil each other', () => {
    const { ideas, frames } = reportPuzzle(catalogue, puzzleOfCode('6N4MV-M2D7F-Q38J'));
    expect(ideas).toEqual(['clash']);
    expect(frames[0].caption).toMatch(/has 2 safe lines, but lines 1\+2 would make a triangle/);
  });
});

describe('the search of sim', () => {
  it('counts safe lines and renames dots without changing a value', () => {
    expectPlainSearchAgrees(sim, { dots: 6 }, 8, 5000);
    expectPlainSearchAgrees(sim, { dots: 8 }, 4, 5000);
  });
});
