import { readFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { getDocument } from 'pdfjs-dist/legacy/build/pdf.mjs';
import { expect, it } from 'vitest';
import { printWorksheets } from '../../src/index.ts';

const font = readFileSync(
  createRequire(import.meta.url).resolve(
    '@expo-google-fonts/noto-sans-hebrew/400Regular/NotoSansHebrew_400Regular.ttf',
  ),
);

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
  expect(notes).toEqual([expect.stringMatching(/student 2.*would come out reversed/)]);
});
