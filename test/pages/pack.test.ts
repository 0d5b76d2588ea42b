import { describe, expect, it } from 'vitest';
import { applySettings, engineOf, findEntries } from '../../src/catalogue/choices.ts';
import { placeholdersIn } from '../../src/catalogue/messages.ts';
import { readTemplate } from '../../src/catalogue/template.ts';
import { YamlFile } from '../../src/catalogue/yaml-file.ts';
import { builtInTemplate } from '../../src/node/assets.ts';
import { sheetDocument } from '../../src/pages/documents.ts';
import { layOutPack } from '../../src/pages/pack.ts';
import { catalogue, samplePuzzles } from '../support/games.ts';
import { allNodes, faultsOf, figuresOf, pressFor, textsOf, wordsOn } from '../support/measure.ts';

const template = readTemplate(catalogue, new YamlFile(builtInTemplate('road-trip')));

function roadTrip(paper: string, maxPages?: number) {
  return layOutPack(pressFor(paper), {
    template,
    choices: applySettings(catalogue, template.games, []),
    maxPages,
    puzzlesFor: ({ entry }) =>
      samplePuzzles(engineOf(entry), ['easy'])
        .slice(1)
        .map((each) => ({ ...each, entry })),
  });
}

describe.each(['letter', 'a4', 'a5'])('the road-trip pack on %s', (paper) => {
  const { pages } = roadTrip(paper).document;

  it('meets the printing standard on every page', () => {
    expect(pages.flatMap(faultsOf)).toEqual([]);
  });

  it('has its contents on one page', () => {
    expect(pages.filter((page) => wordsOn(page).includes('What’s inside'))).toHaveLength(1);
  });

  it('has contents that lead to the right pages', () => {
    const links = pages
      .flatMap(({ nodes }) => allNodes(nodes))
      .filter((node) => node.kind === 'link');
    expect(links).toHaveLength(template.games.length + 3);
    for (const { page, children } of links) {
      const [title] = textsOf(
        children.filter((node) => 'role' in node && node.role === 'paragraph'),
      ).map(({ text }) => text.toLowerCase());
      expect(pages[page - 1].bookmarks?.[0].toLowerCase()).toContain(title);
    }
  });

  it('has no answer on the back of a puzzle, or facing it', () => {
    const lastPuzzle = pages.findLastIndex((page) => wordsOn(page).includes('Why?'));
    const firstAnswer = pages.findIndex((page) => page.bookmarks?.includes('Answers'));
    expect(lastPuzzle).toBeGreaterThan(0);
    expect(firstAnswer - lastPuzzle).toBeGreaterThan(1);
  });
});

it('keeps within --max-pages by leaving out games, or says what is the least', () => {
  const { document, choices } = roadTrip('letter', 10);
  expect(document.pages.length).toBeLessThanOrEqual(10);
  expect(choices.length).toBeLessThan(template.games.length);
  expect(() => roadTrip('letter', 2)).toThrow(/--max-pages must be 6 or more/);
});

it('refuses a board that does not fit, with the largest size that does', () => {
  const print = (size: string) =>
    sheetDocument(
      pressFor('a5'),
      applySettings(catalogue, findEntries(catalogue, ['dots-and-boxes']), [`boxes=${size}`]),
      1,
    );
  expect(() => print('20x20')).toThrow('The largest that does is boxes=12x12');
  expect(print('12x12').pages.flatMap(faultsOf)).toEqual([]);
});

it('prints no word that does not come from the catalogue', () => {
  // Each text is swapped for one without Latin letters, so that any word left over came from code.
  const hide = (message: string) => {
    const isPrinted = (name: string) =>
      message.includes(`{${name}}`) && !message.includes(`{${name}, select`);
    return [
      'ж',
      ...placeholdersIn(message)
        .filter(isPrinted)
        .map((name) => `{${name}}`),
    ].join(' ');
  };
  const hideAll = (messages: Record<string, string>) =>
    Object.fromEntries(Object.entries(messages).map(([name, text]) => [name, hide(text)]));
  const entries = catalogue.entries.map((entry) => ({
    ...entry,
    ...Object.fromEntries(
      ['title', 'pitch', 'needs', 'win', 'tip', 'mixUp', 'variation', 'headStart'].map((key) => [
        key,
        'ж',
      ]),
    ),
    roles: entry.roles.map(() => 'ж'),
    rules: ['ж'],
    phrases: hideAll(entry.phrases),
    examples: entry.examples.map((each) => ({
      ...each,
      steps: each.steps.map((step) => ({ ...step, caption: 'ж' })),
    })),
  }));
  const hidden = { language: 'ru', words: hideAll(catalogue.words), entries };
  const { pages } = layOutPack(pressFor('a4', '1', hidden), {
    template: { ...template, title: 'ж', subtitle: 'ж' },
    choices: applySettings(hidden, entries, []),
    puzzlesFor: ({ entry }) =>
      samplePuzzles(engineOf(entry), ['easy']).map(({ key, level }) => ({ key, level, entry })),
  }).document;
  const words = pages
    .flatMap((page) => [wordsOn(page), ...figuresOf(page).map(({ alt }) => alt)])
    .join(' ');
  // "row-1" and "col-a" are move notation.
  expect(words.match(/[A-Za-z]{3,}\b(?!-\w\b)/g)).toBeNull();
});
