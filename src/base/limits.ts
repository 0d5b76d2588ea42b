// Well above real use. docs/limits.md lists them.

/** For each game, in one document. */
export const MOST_PUZZLES = 500;
export const MOST_PAGES = 100;

export const MOST_BOARDS = 1000;
export const MOST_PUZZLES_IN_ALL = 10_000;
export const MOST_MINUTES = 1440;
export const MOST_PLAYERS = 12;
export const MOST_VERSIONS = 100;
export const MOST_JOBS = 64;
export const LONGEST_LINE = 200;
