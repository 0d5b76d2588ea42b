import { UserError } from '../base/errors.ts';
import type { Source } from './source.ts';

/** A file's bytes as text. Guessing at another encoding would misspell names without a word. */
export function decodeSource(name: string, bytes: Uint8Array): Source {
  try {
    return { name, text: new TextDecoder('utf-8', { fatal: true }).decode(bytes) };
  } catch {
    throw new UserError(
      `${name} is not UTF-8 text; save it again with the encoding UTF-8 (in a spreadsheet, as "CSV UTF-8")`,
    );
  }
}
