/** Where the command's words go: data to `out`, and everything else to `err`. */
export interface Terminal {
  out(text: string): void;
  err(text: string): void;
  /** Announces long work. The result is called after each of its steps. */
  progress?: (label: string, total: number) => () => void;
}

const LINE_WIDTH = 80;
const LONGEST_MESSAGE = 1000;

/** Keeps a user's text from steering the terminal. */
export function harmless(text: string): string {
  return text.replaceAll(
    /[^\P{Cc}\n]|[\u202a-\u202e\u2066-\u2069]/gu,
    (character) => `\\u${character.charCodeAt(0).toString(16).padStart(4, '0')}`,
  );
}

/** A message may quote any amount of the user's text. Its start and its end say what is wrong. */
export function shortened(message: string): string {
  const half = LONGEST_MESSAGE / 2;
  return message.length > LONGEST_MESSAGE
    ? `${message.slice(0, half)} … ${message.slice(-half)}`
    : message;
}

/** Breaks a paragraph into lines. Those after the first line up under the text after `lead`. */
export function wrap(text: string, lead = ''): string {
  const lines =
    text.match(new RegExp(`\\S.{0,${LINE_WIDTH - lead.length - 1}}(?=\\s|$)|\\S+`, 'gu')) ?? [];
  return lead + lines.join(`\n${' '.repeat(lead.length)}`);
}

export function table(rows: readonly (readonly string[])[]): string {
  const widths = rows[0].map((_, column) => Math.max(...rows.map((row) => row[column].length)));
  return rows
    .map((row) =>
      row
        .map((cell, column) => cell.padEnd(widths[column]))
        .join('  ')
        .trimEnd(),
    )
    .join('\n');
}
