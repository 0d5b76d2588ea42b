import { demand, UserError } from '../base/errors.ts';
import type { Source } from './source.ts';

/** How a workbook starts, and most other documents of an office program. */
export const ZIP = 'PK\x03\x04';

export const startsWith = (bytes: Uint8Array, mark: string): boolean =>
  String.fromCharCode(...bytes.subarray(0, mark.length)) === mark;

/** A file's bytes as text. Guessing at another encoding would misspell names without a word. */
export function decodeSource(
  name: string,
  bytes: Uint8Array,
  advice = { encoding: '', wanted: 'a YAML file' },
): Source {
  // No other encoding would help with these.
  demand(!startsWith(bytes, '%PDF-'), `${name} is a PDF; give ${advice.wanted}`);
  demand(!startsWith(bytes, ZIP), `${name} is not plain text; give ${advice.wanted}`);
  try {
    return { name, text: new TextDecoder('utf-8', { fatal: true }).decode(bytes) };
  } catch {
    throw new UserError(
      `${name} is not UTF-8 text; save it again with the encoding UTF-8${advice.encoding}`,
    );
  }
}
