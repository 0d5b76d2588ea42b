/** In the order in which puzzle codes number them. */
export const KIND_NAMES = ['winning-move', 'warm-up', 'beat-the-page', 'solo'] as const;
export type PuzzleKindName = (typeof KIND_NAMES)[number];

/** From the gentlest to the deepest: the order in which a child meets them. */
export const RISING_KINDS: readonly PuzzleKindName[] = [
  'warm-up',
  'solo',
  'beat-the-page',
  'winning-move',
];
