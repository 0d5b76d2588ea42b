import { readFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { getDocument } from 'pdfjs-dist/legacy/build/pdf.mjs';
import { expect, it } from 'vitest';
import { adjacent, sortBy } from '../../src/base/lists.ts';
import { phrase, type RichText } from '../../src/base/phrase.ts';
import { Translator } from '../../src/catalogue/translator.ts';
import { printWorksheets } from '../../src/index.ts';
import { catalogue } from '../support/games.ts';
import { contextFor, fonts, textsOf } from '../support/measure.ts';

const font = readFileSync(
  createRequire(import.meta.url).resolve(
    '@expo-google-fonts/noto-sans-hebrew/400Regular/NotoSansHebrew_400Regular.ttf',
  ),
);

const own = fonts.withOwn(font);

/** Each line as it stands on the paper, from left to right. */
function seen(content: string | RichText, width?: number, language = 'en') {
  const context = contextFor('a4', 'test', { ...catalogue, language }).with({ typeface: own });
  const shapes = textsOf(context.type.text(content, { width }).at([0, 0]));
  return adjacent(shapes, ({ at }) => at[1]).map((line) =>
    sortBy(line, ({ at }) => at[0])
      .flatMap(({ text, bold = false, direction }) => own.runs(text, bold, direction))
      .map(({ text, isRightToLeft }) => (isRightToLeft ? turned(text) : text))
      .join(''),
  );
}

const turned = (word: string) => Array.from(word).toReversed().join('');
const [trip, eilat, david, dani, cohen] = ['טיול', 'לאילת', 'דוד', 'דני', 'כהן'];

it.each([
  [`${trip} 2027 ${eilat}`, `${turned(eilat)} 2027 ${turned(trip)}`],
  [`${david} 2`, `2 ${turned(david)}`],
  [`${dani} (Danny) ${cohen}!`, `!${turned(cohen)} (Danny) ${turned(dani)}`],
  [`For ${dani} ${cohen}, age 7`, `For ${turned(cohen)} ${turned(dani)}, age 7`],
  [`\u200fMia ${dani}`, `${turned(dani)} Mia`],
  ['\u200eMia\u202c', 'Mia'],
])('orders %s', (text, line) => expect(seen(text)).toEqual([line]));

it('breaks lines before it orders them, and orders across bold words', () => {
  const spans = [
    { text: `${trip} `, bold: true },
    { text: `2027 ${eilat}`, bold: false },
  ];
  expect(seen(spans, 20)).toEqual([`2027 ${turned(trip)}`, turned(eilat)]);
});

it('lets no name turn the sentence that it starts', () => {
  const match = Translator.of(catalogue).rich(phrase('match', { one: `${david} 2`, two: dani }));
  expect(seen(match)).toEqual([`2 ${turned(david)} vs ${turned(dani)}`]);
  expect(seen(`X ${trip}`, undefined, 'he')).toEqual([`${turned(trip)} X`]);
});

it('prints names with a font that has their letters, from right to left', async () => {
  const roster = 'דני כהן\nדני (Danny) כהן';
  const { pdf, notes } = await printWorksheets(['sim'], {
    seed: 'a',
    count: 1,
    difficulty: 'easy',
    roster,
    font,
  });
  // pdf.js puts what it sees back into reading order, so a reversed name would read wrong here.
  const { items } = await (
    await (await getDocument({ data: pdf }).promise).getPage(1)
  ).getTextContent();
  expect(items.map((item) => ('str' in item ? item.str : '')).join('')).toContain('דני כהן');
  expect(notes.join()).not.toContain('left blank');
});
