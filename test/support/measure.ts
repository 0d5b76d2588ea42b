import { memoize, pairs, sortBy } from '../../src/base/lists.ts';
import { largestCircle } from '../../src/boards/regions/survey.ts';
import { builtInFonts } from '../../src/node/fonts.ts';
import { PageContext } from '../../src/pages/layout/page-context.ts';
import { paperNamed } from '../../src/pages/layout/paper.ts';
import { ACCENT, MARGIN } from '../../src/pages/layout/style.ts';
import { bounds, boxesMeet, grow, type Box } from '../../src/scene/geometry.ts';
import {
  baselineStart,
  pt,
  type Figure,
  type Scene,
  type SceneNode,
  type Shape,
  type TextShape,
} from '../../src/scene/scene.ts';
import { flatten } from '../../src/scene/shapes.ts';
import { shapesOf } from '../../src/scene/transform.ts';
import { catalogue as builtIn } from './games.ts';

export const fonts = await builtInFonts();

export function contextFor(paper: string, seed = 'test', catalogue = builtIn) {
  return new PageContext({ catalogue, typeface: fonts, paper: paperNamed(paper), seed });
}

export function allNodes(nodes: readonly SceneNode[]): SceneNode[] {
  return nodes.flatMap((node) => [node, ...('children' in node ? allNodes(node.children) : [])]);
}

export const figuresOf = (page: Scene) =>
  allNodes(page.nodes).filter((node): node is Figure => node.kind === 'figure');

export const textsOf = (nodes: readonly SceneNode[]) =>
  shapesOf(nodes).filter((shape): shape is TextShape => shape.kind === 'text');

export const wordsOn = (page: Scene) =>
  textsOf(page.nodes)
    .map(({ text }) => text)
    .join(' ')
    .replaceAll(/\s+/g, ' ');

/** The box around a shape's ink. For text, from the top of a capital to the foot of a "g". */
export function inkBox(shape: Shape): Box {
  if (shape.kind === 'path')
    return grow(bounds(flatten(shape.steps)), pt(shape.stroke?.width ?? 0) / 2);
  const [x, baseline] = baselineStart(shape, fonts);
  const tail = /[gjpqy,]/.test(shape.text) ? 0.22 : 0;
  const width = fonts.width(shape.text.trimEnd(), shape.bold ?? false) * shape.size;
  return {
    x,
    y: baseline - fonts.capHeight * shape.size,
    width,
    height: (fonts.capHeight + tail) * shape.size,
  };
}

const holds = (outer: Box, inner: Box) =>
  inner.x >= outer.x &&
  inner.y >= outer.y &&
  inner.x + inner.width <= outer.x + outer.width &&
  inner.y + inner.height <= outer.y + outer.height;

/** The width of the largest circle in each space that a player writes in. */
export const roomsOf = (figure: Figure) =>
  figure.spaces.map((space) => 2 * largestCircle(space).radius);

export const smallestType = (pages: readonly Scene[]) =>
  Math.min(...pages.map((page) => Math.min(...textsOf(page.nodes).map(({ size }) => size)))) /
  pt(1);

const groupsOf = (nodes: readonly SceneNode[]) =>
  allNodes(nodes).filter((node) => node.kind === 'group');

/** A gap lower than this is the spacing of a full page. */
const LEAST_GAP = 10;

/** The share of a page's body that lies in bands without any ink. The footer is its last node. */
export function emptyShare({ nodes, height }: Scene) {
  const foot = Math.min(height, ...shapesOf(nodes.slice(-1)).map((shape) => inkBox(shape).y)) - 4;
  const boxes = sortBy(shapesOf(nodes.slice(0, -1)).map(inkBox), ({ y }) => y);
  let [reached, empty] = [MARGIN, 0];
  for (const { y, height: own } of [...boxes, { y: foot, height: 0 }]) {
    if (y - reached > LEAST_GAP) empty += y - reached;
    reached = Math.max(reached, y + own);
  }
  return empty / (foot - MARGIN);
}

/** A section starts with a bookmark for the title at the top of its page. */
function startsSection({ bookmarks = [], nodes }: Scene) {
  if (bookmarks.length === 0) return false;
  const [title] = groupsOf(nodes).filter(({ role }) => role === 'title');
  return (
    !title ||
    bookmarks[0].startsWith(
      textsOf([title])
        .map(({ text }) => text)
        .join(''),
    )
  );
}

function wasteOf(page: Scene, next?: Scene) {
  const faults: string[] = [];
  const name = `"${wordsOn(page).slice(0, 40)}…"`;
  const empty = emptyShare(page);
  const figures = figuresOf(page);
  const cannotGrow = figures.length === 1 && figures[0].box.width > 0.78 * page.width;
  if (empty > 1 / 3 && !cannotGrow && next && !startsSection(next))
    faults.push(`${name} is ${Math.round(100 * empty)}% empty`);

  const body = page.nodes.slice(0, -1);
  const last = shapesOf(body).at(-1);
  const isTitleRule =
    last?.kind === 'path' && last.stroke?.hue === ACCENT && last.steps.length === 2;
  const isHeading = groupsOf(body).some(
    ({ role, children }) => /title|heading/.test(role) && children.some((each) => each === last),
  );
  if (isTitleRule || isHeading) faults.push(`${name} has a heading with nothing under it`);

  for (const { children } of groupsOf(page.nodes)) {
    children.forEach((above, index) => {
      const below = children[index + 1];
      if (above.kind !== 'text' || below?.kind !== 'text' || above.anchor !== 'start') return;
      if (above.at[1] !== below.at[1] && !above.direction && !/[ -]$/.test(above.text))
        faults.push(`"${above.text}/${below.text}" is broken`);
    });
  }
  return faults;
}

/**
 * Every way in which a page falls short of docs/printing.md. With `pages.flatMap(faultsOf)` it is
 * also given its document, which tells whether it is the last of a section.
 */
export function faultsOf(lazy: Scene, index = 0, document: readonly Scene[] = [lazy]) {
  const page = { ...lazy };
  const halves = document.flatMap(({ folded = [] }) => folded);
  const faults = page.folded
    ? page.folded.flatMap(({ number, page: half }) =>
        wasteOf({ ...half }, halves.find((other) => other.number === number + 1)?.page),
      )
    : wasteOf(page, document[index + 1]);
  const name = (shape: Shape) => (shape.kind === 'text' ? `"${shape.text}"` : 'a line');
  const inside = grow({ x: 0, y: 0, width: page.width, height: page.height }, -12);
  const boxOf = memoize(inkBox);
  for (const shape of shapesOf(page.nodes)) {
    if (!holds(inside, boxOf(shape))) faults.push(`${name(shape)} is in the margin`);
    if (shape.kind === 'text' && shape.size < pt(7) - 1e-9)
      faults.push(`${name(shape)} is under 7 pt`);
    if (shape.kind === 'path' && shape.stroke && shape.stroke.width < 0.75)
      faults.push('a line is under 0.75 pt');
  }

  const texts = textsOf(page.nodes).map((text) => ({ text, box: grow(boxOf(text), -0.12) }));
  texts.forEach((a, place) => {
    const b = texts.find((other, n) => n > place && boxesMeet(a.box, other.box));
    if (b) faults.push(`${name(a.text)} overlaps ${name(b.text)}`);
  });

  const figures = figuresOf(page);
  for (const [a, b] of pairs(figures))
    if (boxesMeet(a.box, b.box)) faults.push(`"${a.alt}" overlaps "${b.alt}"`);
  for (const figure of figures) {
    if (figure.alt.trim() === '') faults.push('a figure has no text alternative');
    const spill = figure.children.find((shape) => !holds(grow(figure.box, 1.3), boxOf(shape)));
    if (spill) faults.push(`${name(spill)} spills out of "${figure.alt}"`);
    const intruder = texts.find(
      ({ text, box }) => !figure.children.includes(text) && boxesMeet(box, figure.box),
    );
    if (intruder) faults.push(`${name(intruder.text)} overlaps "${figure.alt}"`);
    const room = Math.min(...roomsOf(figure));
    if (room < 9) faults.push(`"${figure.alt}" has only ${room.toFixed(1)} mm to write in`);
  }
  return [...new Set(faults)];
}
