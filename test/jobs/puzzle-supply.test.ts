import { describe, expect, it } from 'vitest';
import { puzzlesJob } from '../../src/jobs/puzzles.ts';
import { readSettings } from '../../src/jobs/settings.ts';
import { templateJob } from '../../src/jobs/template.ts';
import { worksheetJob } from '../../src/jobs/worksheet/worksheet.ts';
import type { PuzzleReport } from '../../src/reports/shapes.ts';
import { templateOf, testHost } from '../support/host.ts';

async function pack(template: string, settings: object) {
  const { host, notes } = testHost();
  const job = await templateJob(
    host,
    templateOf(template),
    readSettings({ seed: 's', ...settings }),
  );
  return {
    puzzles: job.data() as PuzzleReport[],
    games: job.games?.map(({ entry }) => entry.id),
    notes,
  };
}

async function sheets(settings: object, roster?: string, game = 'nim') {
  const { host } = testHost();
  const read = readSettings({ seed: 's', count: 2, ...settings });
  const list = roster === undefined ? undefined : { name: 'class.csv', text: roster };
  const job = await worksheetJob(host, templateOf('classroom'), read, [game], list);
  return job.data().map(({ puzzles }) => puzzles.map(({ code }) => code));
}

describe('the puzzles of a document', () => {
  it.each([1, 2])(
    'change for nobody else with one student’s level: %i versions',
    async (versions) => {
      const settings = { difficulty: 'medium', versions };
      const roster = (level: string) =>
        `Name,Level\nAda,${level}\nBen,medium\nCy,medium\nDi,easy\nEd,mixed`;
      const [, ...others] = await sheets(settings, roster('medium'));
      for (const level of ['easy', 'mixed'])
        expect((await sheets(settings, roster(level))).slice(1)).toEqual(others);
    },
  );

  it('differ for a game that is listed twice', async () => {
    const template =
      'title: T\nsections: [puzzles]\ngames: [sim, { game: sim, options: { dots: 6 } }]';
    const { puzzles } = await pack(template, { count: 3, difficulty: 'easy' });
    expect(new Set(puzzles.map(({ code }) => code)).size).toBe(6);
  });

  it.each([
    ['lasso', 'size=9x9', 'easy', 'is too large for a puzzle code'],
    ['dots-and-boxes', 'boxes=1x1', 'easy', 'gives too few'],
  ])('move to another board where %s with %s has none', async (game, set, difficulty, why) => {
    const settings = { games: [game], set: [set], count: 1, difficulty };
    const { puzzles, notes } = await pack('road-trip', settings);
    expect(puzzles).toHaveLength(1);
    expect(Object.values(puzzles[0].position.options)).not.toContain(set.split('=')[1]);
    expect(notes.join()).toContain(`has puzzles on other boards, because ${set} ${why}.`);
    expect(await sheets(settings, undefined, game)).toEqual([[expect.any(String)]]);
    await expect(puzzlesJob(testHost().host, [game], readSettings(settings))).rejects.toThrow(
      `leave out ${set}`,
    );
  });

  it('include a game that has an option, even one for older players', async () => {
    const settings = { age: 5, set: ['sos.size=4x4'], count: 1, minutes: 10 };
    expect((await pack('road-trip', settings)).games).toContain('sos');
  });

  it('advise a number of versions that then works', async () => {
    const settings = { difficulty: 'easy', count: 6 };
    const refusal = await sheets({ ...settings, versions: 100 }).catch(String);
    const versions = Number(/use versions=(\d+)\.$/.exec(refusal as string)?.[1]);
    expect(await sheets({ ...settings, versions })).toHaveLength(versions);
  });
});
