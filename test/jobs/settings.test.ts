import { expect, it } from 'vitest';
import { COMMANDS } from '../../src/cli/commands.ts';
import { printWorksheets } from '../../src/index.ts';
import { SETTINGS } from '../../src/jobs/settings.ts';
import { commandLine } from '../../src/web/state/command-line.ts';
import { BLANK_FORM, fieldsOf, FORM_NAMES } from '../../src/web/state/form.ts';
import { mistakeOf } from '../../src/web/state/mistakes.ts';
import { command, inScratchFolder } from '../support/command.ts';

inScratchFolder();

const roster = 'Ada,Lovelace\nJosé,Núñez';

it('gives every declared setting to some command', () => {
  const flags = new Set(COMMANDS.flatMap((each) => Object.keys(each.flags)));
  expect(flags).toEqual(new Set(Object.keys(SETTINGS)));
});

it.each(FORM_NAMES.filter((kind) => kind !== 'answer'))(
  'shows on the form of %s only what its command takes',
  (kind) => {
    const [, name] = commandLine({ kind, flags: {} }, []).split(' ');
    const { flags = {} } = COMMANDS.find(({ usage }) => usage.startsWith(`${name} `)) ?? {};
    const fields = fieldsOf({
      ...BLANK_FORM,
      kind,
      booklet: true,
      roster: { name: 'a', text: 'b' },
    });
    // Games are a command's arguments, where they are not a flag.
    expect(fields.filter((field) => !(field in flags) && field !== 'games')).toEqual([]);
  },
);

it('names a setting as the command, the library and the page each know it', async () => {
  const { err } = await command('worksheet nim --roster class.csv', { 'class.csv': roster });
  const error = await printWorksheets(['nim'], { roster }).catch((each) => each);
  const onThePage = mistakeOf(error, { ...BLANK_FORM, name: 'classroom' });
  expect([err, error.message, onThePage]).toEqual([
    expect.stringContaining('Choose with --name-column,'),
    expect.stringContaining('Choose with nameColumn,'),
    { field: 'roster', message: expect.stringContaining('Choose with “Column of names”,') },
  ]);
});

it('blames no setting for a game that was not given by one', async () => {
  await expect(printWorksheets(['simm'])).rejects.toThrow(/^unknown game "simm"/);
});
