import { clamp, range, sum } from '../../base/lists.ts';
import type { Random } from '../../base/random.ts';
import {
  area,
  bounds,
  circlePolygon,
  mix,
  polar,
  sample,
  sine,
  type Point,
  type Polygon,
} from '../../scene/geometry.ts';
import { crossings, type Knife } from './cutting.ts';
import { ray, type Glazier } from './glazier.ts';

/** A window being designed. Its frame is 1 wide, with x = 0 down the middle. */
export interface Workbench {
  readonly frame: Polygon;
  readonly count: number;
  /** The side of a square as large as an average pane. */
  readonly side: number;
  readonly glazier: Glazier;
  readonly random: Random;
}

/** A flower in a medallion, inside as many rings of border glass as the count needs. */
export function rose(bench: Workbench): Polygon[] {
  const { frame, count, glazier, random } = bench;
  const center: Point = [0, 0];
  const petals = random.integer(6, clamp(Math.floor((count - 9) / 2), 6, 9));
  const inner = 1 + 2 * petals;
  const ringCount = Math.ceil((count - inner) / 17);
  const medallionRadius = 0.5 * Math.sqrt((0.9 * inner) / count);
  const radii = range(ringCount + 1).map(
    (ring) => medallionRadius + ((0.5 - medallionRadius) * ring) / ringCount,
  );
  const circles = [...radii.slice(0, -1).map((r) => circlePolygon(center, r, 72)), frame];
  const bloom = flower(bench, center, medallionRadius * 0.81, petals);
  const between = glazier.ring(circles[0], bloom.outline, center, petals, 0);
  const borders = share(count - inner, radii.slice(1)).flatMap((panes, ring) =>
    glazier.ring(circles[ring + 1], circles[ring], center, panes, random.fraction()),
  );
  return [...bloom.panes, ...between, ...borders];
}

/** A sun on the horizon, with rays above and hills below. */
export function sunrise(bench: Workbench): Polygon[] {
  const { frame, count, side, glazier, random } = bench;
  const level = random.between(0.18, 0.36);
  const [sky, ground] = glazier.split(frame, wave(level, 0.02, random));
  const center: Point = [0, level - 0.12 * side];
  const sunRadius = Math.min(0.25, 0.7 * side);
  /** The edge of the sun at 0, growing into the shape of the frame at 1. */
  const halo = (part: number): Knife =>
    sample(48, (along) => {
      const turns = 0.7 * along - 0.35;
      const [{ point }] = crossings(frame, ray(center, turns));
      return mix(polar(center, sunRadius, turns), point, part);
    });

  const [aroundSun, sun] = glazier.split(sky, halo(0));
  const bandCount = Math.max(1, Math.floor((0.5 - sunRadius) / (0.7 * side)));
  const bands = glazier.bands(
    aroundSun,
    range(bandCount - 1).map((band) => halo(1 - (band + 1) / bandCount)),
  );

  const [groundCount, ...bandCounts] = share(count - 1, [ground, ...bands].map(area));
  const rays = bands.flatMap((band, index) =>
    glazier.slices(band, bandCounts[index], (part) => ray(center, -0.25 + part / 2)),
  );
  return [sun, ...rays, ...hills(bench, ground, groundCount)];
}

/** A flower that fills the head of an arch, over hills. */
export function blossom(bench: Workbench): Polygon[] {
  const { frame, count, side, glazier, random } = bench;
  // In a pointed arch the flower sits a little higher than the spring of the arch.
  const center: Point = [0, (bounds(frame).y + 0.5) * 0.3];
  const swag = sample(24, (part): Point => {
    const x = 1.2 * part - 0.6;
    return [x, center[1] + 0.5 - 0.55 * x * x];
  });
  const [head, ground] = glazier.split(frame, swag);
  const petals = random.integer(5, 7);
  const bloom = flower(bench, center, clamp(1.45 * side, 0.3, 0.35), petals);
  const [groundCount, aroundCount] = share(count - 1 - petals, [
    area(ground),
    0.9 * (area(head) - area(bloom.outline)),
  ]);
  const around = glazier.ring(head, bloom.outline, center, aroundCount, 0);
  return [...bloom.panes, ...around, ...hills(bench, ground, groundCount)];
}

/** A disk in a ring of petals, with the tip of the first one straight up. */
function flower(
  { glazier, random }: Workbench,
  center: Point,
  radius: number,
  petals: number,
): { panes: Polygon[]; outline: Polygon } {
  const pointedness = random.pick([0, 0.55]);
  const outline = sample(petals * 16, (turns) => {
    const fromTip = 2 * Math.abs(turns * petals - Math.round(turns * petals));
    const round = Math.sqrt(1 - 0.92 * fromTip * fromTip);
    const height = (round - Math.sqrt(0.08)) / (1 - Math.sqrt(0.08));
    const shaped = height * (1 - pointedness) + (1 - fromTip) * pointedness;
    return polar(center, radius * (0.7 + 0.3 * shaped), turns);
  }).slice(0, -1);
  const disk = circlePolygon(center, radius * 0.29);
  return { panes: [disk, ...glazier.ring(outline, disk, center, petals, 0.5 / petals)], outline };
}

/** Rolling bands, each cut by leads that lean the other way from those above. */
function hills(bench: Workbench, ground: Polygon, count: number): Polygon[] {
  const { side, glazier, random } = bench;
  const box = bounds(ground);
  const depth = area(ground) / box.width;
  const bandCount = Math.max(1, Math.round(depth / (1.02 * side)));
  const crest = (band: number): Knife =>
    wave(box.y + box.height - 0.97 * depth * (1 - (band + 1) / bandCount), 0.16 * side, random);
  const bands = glazier.bands(ground, range(bandCount - 1).map(crest));

  const firstLean = random.pick([-1, 1]);
  const counts = share(count, bands.map(area));
  return bands.flatMap((band, index) => {
    const { y, height } = bounds(band);
    const lean = (index % 2 === 0 ? firstLean : -firstLean) * side * random.between(0.25, 0.45);
    return glazier.slices(band, counts[index], (across) =>
      sample(10, (up) => [across - 0.5 + lean * (up * up - 0.33), y + height * (1.01 - 1.02 * up)]),
    );
  });
}

/** A knife that rolls from left to right. */
function wave(level: number, height: number, random: Random): Knife {
  const phase = random.fraction();
  const crests = random.between(0.9, 1.4);
  return sample(30, (part) => [1.2 * part - 0.6, level + height * sine(phase + crests * part)]);
}

/** Divides `total` into whole numbers in proportion to `weights`. */
function share(total: number, weights: readonly number[]): number[] {
  const upTo = (end: number): number =>
    Math.round((total * sum(weights.slice(0, end))) / sum(weights));
  return weights.map((_, index) => upTo(index + 1) - upTo(index));
}
