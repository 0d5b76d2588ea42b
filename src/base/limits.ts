// The most that may be asked for, for each game, in one document.
export const MOST_PUZZLES = 500;
export const MOST_PAGES = 100;
