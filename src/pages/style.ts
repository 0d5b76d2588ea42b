import { pt } from '../scene/scene.ts';

/** Ink stays 12 mm from the edge, and a frame's line reaches a little past its box. */
export const MARGIN = 12.6;

export const TYPE = {
  title: pt(26),
  subtitle: pt(18),
  listed: pt(15),
  heading: pt(12.5),
  pitch: pt(12),
  body: pt(11),
  key: pt(10.5),
  caption: pt(9.5),
  small: pt(8),
  code: pt(7.5),
} as const;

export interface RulesStyle {
  readonly body: number;
  readonly caption: number;
  readonly exampleHeight: number;
  readonly gap: number;
}

/** A game's rules are set in the roomiest of these that costs its boards nothing. */
export const RULES_STYLES: readonly RulesStyle[] = [
  { body: TYPE.body, caption: TYPE.caption, exampleHeight: 33, gap: 2.4 },
  { body: pt(11.5), caption: pt(10), exampleHeight: 38, gap: 3.2 },
  { body: pt(12.5), caption: pt(10.5), exampleHeight: 42, gap: 3.8 },
];

/** From one baseline to the next, as a share of the size of the type. */
export const LEADING = 1.24;

/** The room to write, in millimeters: the least that is allowed, and what is comfortable. */
export const ROOM = { least: 9.1, comfortable: 12.1, most: 20 } as const;

export const FRAME = { width: 0.9 } as const;
export const CORNER = 3;
