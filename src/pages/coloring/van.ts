import { sample } from '../../scene/geometry.ts';
import { line } from '../../scene/shapes.ts';
import type { Canvas } from './canvas.ts';
import { balloon, camper, fir, flower, house, tree } from './doodles.ts';
import { box, PEN, put } from './outlines.ts';
import { daySky, ground, rolling, type Profile } from './scenery.ts';

const ROAD = 1.9;

/** A van on a road through hills. */
export function drawVan(canvas: Canvas): void {
  const { width, height, random } = canvas;
  const verge = height > 10 ? 1.6 : 0;
  const road = height - ROAD - verge;
  const rise = 0.34 * height;
  const van = put(
    camper(),
    width / 2 + random.between(-1.5, 1.5),
    road + 0.95,
    Math.min(1.35, 0.7 + height / 32),
  );
  canvas.reserve(...van);

  if (height > 13) {
    hill(canvas, rolling(canvas, road - rise - 0.4, 0.55), road, 0.7);
    hill(canvas, rolling(canvas, road - rise / 2 + 0.3, 0.45), road, 0.95);
  } else {
    hill(canvas, rolling(canvas, road - 0.14 * height, 0.35), road, 0.75);
  }
  canvas.paint(
    box(0, road, width, height - road),
    box(0, road, width, ROAD),
    ...canvas.across(2.7).map((x) => box(x - 0.7, road + 1.3, 1.4, 0.22, 0.1)),
    ...van,
  );
  for (const x of verge > 0 ? canvas.across(1.75) : []) {
    const bloom = flower(random.integer(5, 7));
    canvas.paint(...put(bloom, x + random.between(-0.2, 0.2), height, random.between(0.85, 1.1)));
  }
  daySky(canvas, road - (height > 13 ? rise + 1 : 0.14 * height + 0.3), balloon());
}

/** A hill with fields on its side, down to `foot`, and trees on top. */
function hill(canvas: Canvas, crest: Profile, foot: number, size: number): void {
  const { width, random } = canvas;
  const things = random.shuffled([house, tree, fir, tree, fir, fir, tree]);
  const places = canvas.across(2.3);
  canvas.paint(ground(canvas, crest));
  places.forEach((x, n) => {
    canvas.placeIfClear(...put(things[n % things.length](), x, crest(x) + 0.35 * size, size));
    if (n % 2 === 0) return;
    const start = (x + places[n - 1]) / 2;
    const [top, lean] = [crest(start), (2 * start) / width - 1];
    const hedge = sample(12, (part) => [start + lean * part * part, top + (foot - top) * part]);
    // Its top is among the trees; lower down it would only be in the van's way.
    if (canvas.hasRoomFor(line(hedge.slice(6), PEN))) canvas.paint(line(hedge, PEN));
  });
}
