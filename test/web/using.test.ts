import { readFileSync } from 'node:fs';
import type { Locator, Page } from 'playwright-core';
import { describe, expect, it } from 'vitest';
import { command } from '../support/command.ts';
import { ready } from './browser.ts';
import { listen, onTheSite } from './site.ts';

const textIn = (place: Locator) =>
  expect.poll(() => place.allTextContents().then((all) => all.join(' ')));
const mistakeBeside = (page: Page, field: string) =>
  textIn(page.locator(`#${field}-remarks .mistake`));
const wordsOf = async (line: string) => (await command(line)).err.replace('error: ', '').trim();

describe('the page', () => {
  const open = onTheSite();

  it('shows a mistake beside its field, under the page’s own labels', async () => {
    const page = await open('#road-trip?seed=a&paper=a44&games=nim');
    await mistakeBeside(page, 'paper').toBe('“Paper”: unknown paper "a44". Did you mean "a4"?');
    expect(await page.getByRole('button', { name: 'Download PDF' }).isDisabled()).toBe(true);
    await page.getByLabel('Paper').selectOption('a5');
    await page.getByLabel('Age of player 1').fill('six');
    await mistakeBeside(page, 'players').toMatch(/^“Who is playing\?”: "six" is not an age/);
    await page.getByLabel('Age of player 1').fill('6');
    await page.getByLabel('Booklet').check();
    await mistakeBeside(page, 'booklet').toMatch(/^“Booklet” folds the paper in half/);
    await page.getByRole('button', { name: 'Show me' }).click();
    expect(await page.locator(':focus').getAttribute('id')).toBe('booklet');
    await page.keyboard.press('Space');
    await ready(page);
    expect(await page.getByRole('alert').count()).toBe(0);
  });

  it('reads a class list that is dropped or chosen, and keeps it out of every address', async () => {
    const page = await open('#classroom?seed=a&count=1');
    const dataTransfer = await page.evaluateHandle(() => {
      const dragged = new DataTransfer();
      dragged.items.add(new File(['Name,Level\nQuincy,tricky'], 'room 4.csv'));
      return dragged;
    });
    await page.getByLabel('Class list').dispatchEvent('drop', { dataTransfer });
    await mistakeBeside(page, 'roster').toMatch(/^room 4.csv:2: "tricky" is not a level/);

    const choose = (buffer: Buffer) =>
      page.getByLabel('Choose a file').setInputFiles({ name: 'a.txt', mimeType: '', buffer });
    await choose(Buffer.from('Zoë', 'latin1'));
    await textIn(page.getByRole('alert')).toContain('a.txt is not UTF-8 text');
    await choose(Buffer.from('Quincy\nZoë'));
    await textIn(page.locator('.page').first()).toContain('Quincy');

    await page.getByRole('link', { name: 'Puzzles' }).click();
    await page.getByLabel('A book to bind').waitFor();
    await page.goBack();
    expect(await page.getByLabel('Class list').inputValue()).toBe('Quincy\nZoë');
    const kept = await page.evaluate(() => [
      location.href,
      ...Array.from(document.links, ({ href }) => href),
      JSON.stringify([localStorage, sessionStorage, history.state, document.cookie]),
    ]);
    expect(kept.join()).not.toContain('Quincy');
  });

  it('reads a workbook, and lets the teacher choose its sheet', async () => {
    const page = await open('#classroom?seed=a&count=1');
    const path = 'test/fixtures/rosters/periods.xlsx';
    const picker = page.getByLabel('Choose a file');
    await picker.setInputFiles({
      name: 'cut.xlsx',
      mimeType: '',
      buffer: readFileSync(path).subarray(0, 99),
    });
    await textIn(page.getByRole('alert')).toContain('cut.xlsx is not an .xlsx workbook');
    await picker.setInputFiles(path);
    await textIn(page.locator('.page').first()).toContain('Moss, Ida');
    await textIn(page.locator('.roster .notes')).toMatch(/Read 2 students.*"Morning"/);
    await page.locator('#rosterSheet').selectOption('Afternoon');
    await textIn(page.locator('.page').first()).toContain('Leo Paz');
    expect(await page.getByLabel('Class list').inputValue()).toContain('Leo Paz');
    await textIn(page.locator('.command')).toContain(
      '--roster periods.xlsx --roster-sheet Afternoon',
    );
  });

  it('shuffles, and opens the same pages from its address', async () => {
    const page = await open('#placemat?seed=a&games=stained-glass');
    const drawing = async () => ready(page).then(() => page.locator('.page svg').innerHTML());
    const before = await drawing();
    await page.getByRole('button', { name: 'Shuffle' }).click();
    await expect.poll(drawing).not.toBe(before);
    const after = await drawing();
    await page.reload();
    expect(await drawing()).toBe(after);
  });

  it('keeps what is linked as text', async () => {
    const markup = '</text><img src=x>&';
    const page = await open(`#placemat?${new URLSearchParams({ title: markup, seed: markup })}`);
    await textIn(page.locator('.page svg')).toContain(markup);
    await page.getByLabel('Youngest').fill(markup);
    await mistakeBeside(page, 'age').toContain(markup);
    expect(await page.locator('img').count()).toBe(0);
  });

  it('shows progress, cancels a long search, and goes on working', async () => {
    const page = await open('#puzzles?seed=a&games=sim&count=500');
    await textIn(page.getByRole('progressbar')).toMatch(/Finding puzzles: [1-9]\d* of 500/);
    const [worker] = page.workers();
    await page.getByRole('button', { name: 'Cancel' }).click();
    await textIn(page.locator('.actions')).toContain('Canceled.');
    await expect.poll(() => page.workers()).not.toContain(worker);
    await page.getByLabel('Puzzles of each game').fill('1');
    await textIn(page.locator('.page svg').first()).toContain('Sim puzzles');
  });

  it('gives the hint, then the answer, then best play move by move', async () => {
    const code = 'CTT85-4C8AT-T8TR';
    const [{ hint, answer, line, frames }] = (await command(`answer ${code} --json`)).json();
    const page = await open('#answer');
    const find = async (typed: string) => {
      await page.getByLabel('Puzzle code').fill(typed);
      await page.keyboard.press('Enter');
    };
    await find('CTT85-4C8AT-T8TT');
    await mistakeBeside(page, 'code').toBe(await wordsOf('answer CTT85-4C8AT-T8TT'));
    await find(code.toLowerCase().replaceAll('-', ' '));
    await page.getByText('Show the hint').click();
    expect(await page.getByText(hint).isVisible()).toBe(true);
    expect(await page.locator('.solution').innerText()).not.toContain(answer);

    await page.getByText('Show the answer').click();
    expect(await page.getByRole('heading', { level: 3 }).innerText()).toContain(answer);
    const captions = await page.locator('.frame figcaption').allInnerTexts();
    expect(captions).toEqual(frames.map(({ caption }) => expect.stringContaining(caption)));
    const boards = new Set<string>();
    for (const move of line) {
      await page.getByRole('button', { name: 'Next move' }).click();
      await textIn(page.locator('.move')).toContain(move);
      boards.add(await page.locator('.stepper .board').innerHTML());
    }
    expect(boards.size).toBe(line.length);
    await textIn(page.locator('.move')).toContain('You win!');
  });

  it.each(['3DRQX-6VM97-FA6TA-WXWN', '74Y4P-H7CX-DE49', '4QQE-6CJ6-QQYP'])(
    'answers %s, which is of another kind',
    async (code) => {
      const [{ hint }] = (await command(`answer ${code} --json`)).json();
      const page = await open(`#answer?code=${code}`);
      await page.getByText('Show the hint').click();
      expect(await page.getByText(hint).isVisible()).toBe(true);
      await page.getByText('Show the answer').click();
      expect(await page.locator('.frame svg').count()).toBe(1);
    },
  );

  it('has a worker that can reach no other host, even where the host sends no policy', async () => {
    const asked: unknown[] = [];
    const other = await listen(({ url }, response) => response.end(void asked.push(url)));
    const page = await open('#placemat?games=nim');
    await ready(page);
    page.removeAllListeners('console');
    const outcome = await page.workers()[0].evaluate(
      (url) =>
        fetch(url, { mode: 'no-cors' }).then(
          () => 'sent',
          () => 'refused',
        ),
      other.origin,
    );
    other.server.close();
    expect([outcome, asked]).toEqual(['refused', []]);
  });
});
