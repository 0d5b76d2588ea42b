import { range } from '../../base/lists.ts';
import { RULED } from '../../boards/ink.ts';
import type { SoloSpaces } from '../../games/solo.ts';
import type { SolvedBoard } from '../../puzzles/solo/key.ts';
import { BLANK, CLOSED } from '../../puzzles/solo/rule.ts';
import { add, heading, times, type Point } from '../../scene/geometry.ts';
import { overlay, type Picture } from '../../scene/picture.ts';
import type { Shape } from '../../scene/scene.ts';
import { arrow, circle, label, line, polygon, star } from '../../scene/shapes.ts';
import { pattern } from './patterns.ts';

const FENCE = { width: 4, hue: 'red' } as const;
const RING_RADIUS = 0.41;

/** The board as it is set, as a key shows it, or as a child would leave it. */
type Showing = 'puzzle' | 'key' | 'sample';

export function soloPicture(board: SolvedBoard, showing: Showing): Picture {
  const picture = DRAWINGS[board.detail.rule](board, showing);
  const isOpen = (space: number): boolean => board.detail.clues[space] !== CLOSED;
  return {
    ...picture,
    spaces: showing === 'puzzle' ? picture.spaces.filter((_, space) => isOpen(space)) : [],
  };
}

const numeral = (number: number, at: Point, bold: boolean): Shape =>
  label(`${number}`, at, number > 99 ? 0.4 : 0.52, { bold });

const ring = (at: Point): Shape => circle(at, RING_RADIUS, { stroke: RULED });

/** Clues are bold. A key circles them, and a path's puzzle circles its two ends. */
function numbered({ spaces, detail }: SolvedBoard, showing: Showing): Picture {
  const { picture, centers } = spaces;
  const { rule, clues, solution } = detail;
  const ends = rule === 'path' && showing === 'puzzle' ? [1, Math.max(...clues)] : [];
  const marks = centers.flatMap((at, space): Shape[] => {
    const clue = clues[space];
    if (clue === CLOSED) return [polygon(picture.spaces[space], { fill: 'stripes' })];
    if (clue === BLANK) return showing === 'puzzle' ? [] : [numeral(solution[space], at, false)];
    const isRinged = showing === 'key' || ends.includes(clue);
    return [...(isRinged ? [ring(at)] : []), numeral(clue, at, true)];
  });
  return overlay(picture, marks);
}

/** An arrow for a move, which stops short of both numbers. */
function moveArrow(spaces: SoloSpaces, from: number, to: number): Shape[] {
  const [start, end] = [spaces.centers[from], spaces.centers[to]];
  const bend = spaces.bend?.(from, to);
  const shortOf = (at: Point, toward: Point): Point => add(at, times(heading(at, toward), 0.29));
  const [tail, tip] = [shortOf(start, bend ?? end), shortOf(end, bend ?? start)];
  const pen = { width: 2.2 };
  if (!bend) return arrow(tail, tip, pen, 0.28);
  const clearing = line([tail, bend, tip], { width: 8, ink: 'white' });
  return [clearing, line([tail, bend], pen), ...arrow(bend, tip, pen, 0.34)];
}

function path(board: SolvedBoard, showing: Showing): Picture {
  const { spaces, detail } = board;
  if (showing !== 'sample') return numbered(board, showing);
  const { solution } = detail;
  const arrows = range(Math.max(...solution) - 1).flatMap((step) =>
    moveArrow(spaces, solution.indexOf(step + 1), solution.indexOf(step + 2)),
  );
  return overlay(numbered(board, showing), arrows);
}

/** The patterns go under the board's lines. A key stars those that were given. */
function colored({ spaces: { picture, centers }, detail }: SolvedBoard, showing: Showing): Picture {
  const { clues, solution } = detail;
  const patterns = (showing === 'puzzle' ? clues : solution).flatMap((color, space) =>
    color === BLANK ? [] : pattern(color, picture.spaces[space]),
  );
  const lines = picture.shapes.map((shape) =>
    shape.kind === 'path' && shape.fill === 'white' ? { ...shape, fill: undefined } : shape,
  );
  const stars = centers
    .filter((_, space) => showing === 'key' && clues[space] !== BLANK)
    .flatMap((at) => [circle(at, 0.27, { fill: 'white' }), star(at, 0.27, { fill: 'black' })]);
  return { ...picture, shapes: [...patterns, ...lines, ...stars] };
}

function fenced({ spaces, detail }: SolvedBoard, showing: Showing): Picture {
  const { picture, centers, lines } = spaces;
  const numbers = detail.clues.flatMap((clue, box) =>
    clue === BLANK ? [] : [numeral(clue, centers[box], showing === 'puzzle')],
  );
  const fence =
    lines && showing !== 'puzzle'
      ? detail.solution.map((each) =>
          line(
            lines.ends[each].map((dot) => lines.dots[dot]),
            FENCE,
          ),
        )
      : [];
  return overlay(picture, [...numbers, ...fence]);
}

const DRAWINGS = { path, coloring: colored, sums: numbered, loop: fenced };
