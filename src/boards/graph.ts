/** For each node, counted from 0, the nodes next to it. */
export type Graph = readonly (readonly number[])[];

/** The fewest steps from `start` to each node through `open` ones; Infinity if there is no way. */
export function stepsFrom(
  graph: Graph,
  start: number,
  open: (node: number) => boolean = () => true,
): number[] {
  const steps = graph.map(() => Infinity);
  steps[start] = 0;
  const queue = [start];
  for (const node of queue) {
    for (const next of graph[node]) {
      if (steps[next] !== Infinity || !open(next)) continue;
      steps[next] = steps[node] + 1;
      queue.push(next);
    }
  }
  return steps;
}

/** The separate parts that the `open` nodes fall into. */
export function parts(graph: Graph, open: (node: number) => boolean = () => true): number[][] {
  const found: number[][] = [];
  const seen = new Set<number>();
  graph.forEach((_, start) => {
    if (seen.has(start) || !open(start)) return;
    const part = stepsFrom(graph, start, open).flatMap((n, node) => (n < Infinity ? [node] : []));
    for (const node of part) seen.add(node);
    found.push(part);
  });
  return found;
}
