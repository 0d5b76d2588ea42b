import type { Position } from '../../src/games/position.ts';
import { keyOf } from './games.ts';

/** A position's key, with a way to get at what its captions say. */
export const told = (start: Position) => {
  const { ideas, frames, isComplete } = keyOf(start);
  const captions = frames.flatMap(({ caption }) => caption);
  const valuesOf = (name: string) =>
    captions.filter((each) => each.name === name).map(({ values }) => values);
  return { ideas, frames, isComplete, valuesOf };
};
