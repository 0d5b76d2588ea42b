import type { Symmetry } from '../../boards/grid.ts';

/** One name for all the rotations and reflections of what `content` says is in each place. */
export function placesIdentity(
  symmetries: readonly Symmetry[],
  content: (place: number) => string | number,
): string {
  return symmetries.map((symmetry) => symmetry.map(content).join()).toSorted()[0];
}

/** The same, for marks that each cover some places, such as a line between two dots. */
export function marksIdentity(
  symmetries: readonly Symmetry[],
  marks: readonly { readonly kind: string | number; readonly places: readonly number[] }[],
): string {
  const nameUnder = (symmetry: Symmetry): string =>
    marks
      .map(({ kind, places }) => {
        const moved = places.map((place) => symmetry[place]).toSorted((a, b) => a - b);
        return `${kind}:${moved.join('-')}`;
      })
      .toSorted()
      .join();
  return symmetries.map(nameUnder).toSorted()[0];
}
