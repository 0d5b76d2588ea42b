import { flagOf } from '../../base/notice.ts';
import type { JobRequest } from './request.ts';

/** The command that prints a request. `games` are the ids of those that it came to hold. */
export function commandLine(request: JobRequest, games: readonly string[]): string {
  const flags = Object.entries({ roster: request.roster?.name, ...request.flags }).flatMap(
    ([name, value]) => {
      const flag = `--${flagOf(name)}`;
      if (value === true) return [flag];
      // A value that looks like a flag must be joined to its own.
      return [value ?? []]
        .flat()
        .flatMap((each) => (`${each}`.startsWith('-') ? [`${flag}=${each}`] : [flag, `${each}`]));
    },
  );
  return ['paper-games', ...commandOf(request, games), ...flags].map(quoted).join(' ');
}

function commandOf({ form, games: picked }: JobRequest, games: readonly string[]): string[] {
  if (form === 'classroom') return ['worksheet', ...games];
  if (form === 'puzzles') return ['puzzles', ...games];
  return ['pack', form, ...(picked ? ['--games', games.join()] : [])];
}

/** Double quotes where they are enough, since Windows reads those too; otherwise as POSIX has it. */
function quoted(word: string): string {
  if (/^[\w.-]+$/.test(word)) return word;
  if (/^[\p{L}\p{M}\p{N} _.,:'’()?-]*$/u.test(word)) return `"${word}"`;
  return `'${word.replaceAll("'", String.raw`'\''`)}'`;
}
