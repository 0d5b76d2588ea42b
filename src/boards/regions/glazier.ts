import { range } from '../../base/lists.ts';
import { area, distance, polar, type Point, type Polygon } from '../../scene/geometry.ts';
import { crossings, cut, outlineBetween, type Knife } from './cutting.ts';

/** How many places are tried for each lead. */
const TRIES_PER_PANE = 8;

/** Longer than any window is wide. */
const FAR = 4;

/** Thrown when a design cannot be cut with the choices that were drawn for it. */
export class BrokenGlass extends Error {}

export function ray(center: Point, turns: number): Knife {
  return [center, polar(center, FAR, turns)];
}

/** Cuts glass into panes, and keeps the joints of the leads far enough apart to tell. */
export class Glazier {
  readonly joints: Point[] = [];

  constructor(private readonly clearance: number) {}

  /** The pieces to the left and to the right of the knife. */
  split(glass: Polygon, knife: Knife): [Polygon, Polygon] {
    const pieces = cut(glass, knife);
    if (!pieces) throw new BrokenGlass();
    this.joints.push(...pieces.ends);
    return [pieces.left, pieces.right];
  }

  /** Cuts off the piece to the left of each knife in turn. */
  bands(glass: Polygon, [knife, ...others]: readonly Knife[]): Polygon[] {
    if (!knife) return [glass];
    const [band, rest] = this.split(glass, knife);
    return [band, ...this.bands(rest, others)];
  }

  /** Panes of about equal area, cut by a knife that sweeps to its right as `share` goes 0 to 1. */
  slices(glass: Polygon, count: number, knifeAt: (share: number) => Knife): Polygon[] {
    if (count < 1) throw new BrokenGlass();
    const steps = count * TRIES_PER_PANE;
    const choices = range(steps - 1).flatMap((step) => {
      const knife = knifeAt((step + 1) / steps);
      const trial = cut(glass, knife);
      return trial?.ends.every((end) => this.isClear(end))
        ? [{ knife, area: area(trial.left) }]
        : [];
    });
    const knives = evenestLeads(choices, count, area(glass)).map(({ knife }) => knife);
    return this.bands(glass, knives);
  }

  /** The glass between two outlines, cut along rays; the first is at `turns` or soon after. */
  ring(outer: Polygon, inner: Polygon, center: Point, count: number, turns: number): Polygon[] {
    for (let step = 0; step < TRIES_PER_PANE; step++) {
      const start = turns + step / (count * TRIES_PER_PANE);
      const [out, into] = [outer, inner].map(
        (outline) => crossings(outline, ray(center, start))[0],
      );
      if (!out || !into || !this.isClear(out.point) || !this.isClear(into.point)) continue;
      this.joints.push(out.point, into.point);
      const opened = [
        ...outlineBetween(outer, out, out),
        ...outlineBetween(inner, into, into).toReversed(),
      ];
      return this.slices(opened, count, (share) => ray(center, start + share));
    }
    throw new BrokenGlass();
  }

  private isClear(point: Point): boolean {
    return this.joints.every((joint) => distance(joint, point) >= this.clearance);
  }
}

/** A place for a lead, with the area of the glass on its left. */
interface Lead {
  readonly knife: Knife;
  readonly area: number;
}

/** Leads so far: the last one, the area on its left, and the sum of the squares of the panes' areas. */
interface Plan {
  readonly lead?: Lead;
  readonly before?: Plan;
  readonly done: number;
  readonly cost: number;
}

/** The leads that cut `total` into `count` panes with the least sum of squared areas. */
function evenestLeads(choices: readonly Lead[], count: number, total: number): Lead[] {
  if (count > choices.length + 1) throw new BrokenGlass();
  let plans: Plan[] = [{ done: 0, cost: 0 }];
  for (let pane = 1; pane < count; pane++) {
    const earlier = plans;
    plans = choices.map((lead) => cheapestUpTo(earlier, lead.area, lead));
  }
  const leadsOf = ({ before, lead }: Plan): Lead[] => [
    ...(before ? leadsOf(before) : []),
    ...(lead ? [lead] : []),
  ];
  return leadsOf(cheapestUpTo(plans, total));
}

function cheapestUpTo(plans: readonly Plan[], done: number, lead?: Lead): Plan {
  let before = plans[0];
  let cost = Infinity;
  for (const plan of plans) {
    const pane = done - plan.done;
    if (pane <= 0 || plan.cost + pane * pane >= cost) continue;
    before = plan;
    cost = plan.cost + pane * pane;
  }
  return { lead, before, done, cost };
}
