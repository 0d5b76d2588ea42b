import { demand } from '../base/errors.ts';
import { LONGEST_LINE, MOST_PLAYERS, OLDEST } from '../base/limits.ts';
import { range } from '../base/lists.ts';

export interface Traveler {
  /** Empty if none was given. */
  readonly name: string;
  readonly age?: number;
}

interface Party {
  readonly players?: readonly Traveler[];
  readonly age?: number;
}

/** Each player's age, as far as anyone has said. With no players named, there are two. */
export function agesOf({ players, age }: Party, template: Party): (number | undefined)[] {
  const everyone = players ?? [{ name: '' }, { name: '' }];
  return everyone.map((player) => player.age ?? age ?? template.age);
}

export function youngestOf({ players = [], age }: Party, template: Party): number | undefined {
  const ages = [...players.map((player) => player.age), age].filter((each) => each !== undefined);
  return ages.length > 0 ? Math.min(...ages) : template.age;
}

/** PowerShell passes "Mia:6,Leo:10" on as "Mia:6 Leo:10". An age ends a player, if another follows. */
const SPACE_FOR_COMMA = /(?<=[:=] ?[\d.]+|\(\d+\)) +(?=[^\p{Ll}\d\s]|[^:=(]*[:=(])/u;

/** "Mia:6,Leo:10". An age may be left out, and a number alone is how many players there are. */
export function readPlayers(typed: string): Traveler[] {
  const items = typed
    .normalize('NFC')
    .split(/[,;\n]/)
    .flatMap((item) => item.split(SPACE_FOR_COMMA))
    .map((item) => item.replaceAll(/\s+/g, ' ').trim())
    .filter((item) => item !== '');
  const isCount = items.length === 1 && /^\d+$/.test(items[0]);
  const count = isCount ? Number(items[0]) : items.length;
  demand(count > 0, 'name the players and their ages, such as "Mia:6,Leo:10"');
  demand(count <= MOST_PLAYERS, `the limit is ${MOST_PLAYERS} players`);
  return isCount ? range(count).map(() => ({ name: '' })) : items.map(readPlayer);
}

function readPlayer(item: string): Traveler {
  const [, name = item, typedAge] =
    /^(.*?) ?(?:[:=] ?(.*)|\((\d+)\))$/.exec(item)?.filter((part) => part !== undefined) ?? [];
  demand(
    name.length <= LONGEST_LINE,
    `a name is too long; the limit is ${LONGEST_LINE} characters`,
  );
  if (!typedAge) {
    // "Mia 6" or "Mia,6" would otherwise print a strange name, and games for the wrong age.
    demand(
      !/(^| )\d+$/.test(name) || typedAge === '',
      `is the number in "${item}" an age? Put a colon before an age (Mia:6), or after a name that ends in a number (Player 2:)`,
    );
    return { name };
  }
  const age = Number(typedAge);
  demand(age >= 1 && age <= OLDEST, `"${typedAge}" is not an age; write it as Mia:6`);
  return { name, age: Math.floor(age) };
}
