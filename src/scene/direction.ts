const LETTER = String.raw`[\p{Script=Hebrew}\p{Script=Arabic}\p{Script=Syriac}\p{Script=Thaana}\p{Script=Nko}\p{Script=Adlam}](?<!\p{N})`;
const STRETCH = new RegExp(
  String.raw`(${LETTER}(?:[\s\p{P}\p{M}\p{Cf}\u0640]*${LETTER})*\p{M}*)`,
  'u',
);

/** Splits text so that the parts at odd places are those that read from right to left. */
export const splitByDirection = (text: string): string[] => text.split(STRETCH);

/**
 * Lines run from left to right, so one stretch of Hebrew or Arabic, such as a name, comes out
 * right. Two stretches, or one with a bracket in it, would need the whole line reordered.
 */
export function comesOutReversed(text: string): boolean {
  const stretches = splitByDirection(text).filter((_, index) => index % 2 === 1);
  return stretches.length > 1 || stretches.some((each) => /[\p{Ps}\p{Pe}]/u.test(each));
}
