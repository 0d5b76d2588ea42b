import { range } from '../../base/lists.ts';
import type { Symmetry } from '../../boards/grid.ts';

const ROUNDS = 3;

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

/**
 * One name for a network however its nodes are numbered: each node takes on its neighbors' labels,
 * a few times over. Very regular networks may share a name, which only makes them count as twins.
 */
export function networkIdentity(
  labels: readonly (string | number)[],
  neighbors: (node: number) => readonly number[],
): string {
  let names = labels.map(String);
  const rounds = range(ROUNDS).map(() => {
    const longer = names.map((name, node) => {
      const around = neighbors(node).map((other) => names[other]);
      return `${name}(${around.toSorted().join()})`;
    });
    const inOrder = longer.toSorted();
    names = longer.map((name) => `${inOrder.indexOf(name)}`);
    return inOrder.join();
  });
  return rounds.join(' ');
}
