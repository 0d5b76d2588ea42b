// What the program tells its user. A notice holds the settings that it is about as data, so that
// the command, the library and the web page can each call them by their own names.

export interface Mention {
  readonly setting: string;
  readonly value?: string | number;
  /** The notice is about this setting, and does not name it. */
  readonly isSilent?: boolean;
}

export type Notice = string | Mention | readonly Notice[];

export type Spelling = (mention: Mention) => string;

export const setting = (name: string, value?: Mention['value']): Mention => ({
  setting: name,
  value,
});

export const about = (name: string): Mention => ({ setting: name, isSilent: true });

/** A template literal whose parts may be settings. */
export function notice(words: readonly string[], ...parts: readonly (Notice | number)[]): Notice {
  return words.flatMap((word, index) => {
    const part = parts.at(index) ?? '';
    return [word, typeof part === 'number' ? `${part}` : part];
  });
}

/** Remedies to choose from. Those that are false are left out. */
export function either(...remedies: readonly (Notice | false | undefined)[]): Notice {
  return remedies.flatMap((each) => (each ? [', or ', each] : [])).slice(1);
}

const partsOf = (told: Notice): (string | Mention)[] =>
  typeof told === 'string' || 'setting' in told ? [told] : told.flatMap(partsOf);

export const settingsIn = (told: Notice): string[] =>
  partsOf(told).flatMap((part) => (typeof part === 'string' ? [] : [part.setting]));

/** As the command line spells a setting, without the dashes in front: `max-pages`. */
export const flagOf = (name: string): string =>
  name.replaceAll(/[A-Z]/g, (letter) => `-${letter.toLowerCase()}`);

export const asFlag: Spelling = ({ setting: name, value }) =>
  `--${flagOf(name)}${value === undefined ? '' : ` ${value}`}`;

const asOption: Spelling = ({ setting: name, value }) =>
  value === undefined ? name : `${name}=${typeof value === 'number' ? value : `"${value}"`}`;

/** By default, with the names of the library's options. */
export function spelled(told: Notice, spelling = asOption): string {
  return partsOf(told)
    .map((part) => (typeof part === 'string' ? part : part.isSilent ? '' : spelling(part)))
    .join('');
}
