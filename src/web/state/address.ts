import { MOST_PLAYERS } from '../../base/limits.ts';
import { flagOf } from '../../base/notice.ts';
import { declared, SETTINGS } from '../../jobs/settings.ts';
import { BLANK_FORM, fieldsOf, FORM_NAMES, type Field, type Form } from './form.ts';

// The settings go after the #, which a browser sends to no host.

const isShared = (field: Field): boolean => field === 'code' || !declared(field).isPrivate;

export function writeAddress(form: Form): string {
  const query = new URLSearchParams();
  const fields = fieldsOf(form);
  // Digits only, in case a name was typed into the wrong box.
  const ages = form.players.map(({ age }) => /\d+/.exec(age)?.[0] ?? '').join();
  if (fields.includes('players') && ages !== ',') query.set('ages', ages);
  for (const field of fields.filter(isShared)) {
    const value = form[field];
    if (value !== BLANK_FORM[field])
      query.set(flagOf(field), value === true ? 'yes' : [value as string | string[]].flat().join());
  }
  return `#${form.name}?${query}`.replaceAll('%2C', ',').replace(/\?$/, '');
}

/** The form that an address describes. `before` gives the names, and a missing seed or paper. */
export function readAddress(hash: string, before: Form): Form {
  const [, path, rest = ''] = /^#?([^?]*)\??(.*)$/s.exec(hash) ?? [];
  const query = new URLSearchParams(rest);
  // A control character could reach a terminal in the command that the page offers to copy.
  const given = (key: string): string | undefined => query.get(key)?.replaceAll(/\p{Cc}/gu, '');
  const { players, paper, seed } = before;
  const unshared = Object.entries(before).filter(
    ([key]) => key in SETTINGS && !isShared(key as Field),
  );
  const name = FORM_NAMES.find((each) => each === path) ?? BLANK_FORM.name;
  // A page that does not print has no such switches, and must not turn them off for the others.
  const looks = fieldsOf({ ...BLANK_FORM, name }).includes('color')
    ? {}
    : { color: before.color, largePrint: before.largePrint };
  const base = { ...BLANK_FORM, ...looks, ...Object.fromEntries(unshared), name, paper, seed };

  const linked = fieldsOf({ ...base, booklet: true })
    .filter(isShared)
    .flatMap((field) => {
      const text = given(flagOf(field));
      return text === undefined ? [] : [[field, valueOf(field, text)] as const];
    });
  const form: Form = { ...base, ...Object.fromEntries(linked) };
  if (!fieldsOf(form).includes('players')) return form;
  const ages = (given('ages') ?? ',').split(',', MOST_PLAYERS);
  return { ...form, players: ages.map((age, n) => ({ name: players.at(n)?.name ?? '', age })) };
}

function valueOf(field: Field, text: string): Form[Field] {
  if (field === 'games') return text.split(',').filter((game) => game !== '');
  return typeof BLANK_FORM[field] === 'boolean' ? text === 'yes' : text;
}
