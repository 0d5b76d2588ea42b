import { describe, expect, it } from 'vitest';
import { show } from '../../src/index.ts';

const CLEAN = 'game: dots-and-boxes\noptions: { boxes: 2x2 }\nmoves: [a1-b1, a1-a2]\n';

describe('a position file', () => {
  it.each([
    ['Windows line ends', CLEAN.replaceAll('\n', '\r\n')],
    ['old Mac line ends', CLEAN.replaceAll('\n', '\r')],
    ['no-break spaces', CLEAN.replaceAll(': ', ':\u00a0')],
    ['capitals', CLEAN.toUpperCase()],
    ['a title for the game', CLEAN.replace('dots-and-boxes', 'Dots and Boxes')],
    ['moves in one string, some backward', CLEAN.replace('[a1-b1, a1-a2]', 'b1-a1  A2–A1')],
    ['a size with spaces', CLEAN.replace('2x2', '2 × 2')],
    ['empty rows and keys', `# Mine\n\n${CLEAN}\nboard:\nversion: 1\n`],
    [
      'JSON',
      '[{"game": "dots-and-boxes", "options": {"boxes": "2x2"}, "moves": ["a1-b1", "a1-a2"]}]',
    ],
  ])('reads the same with %s', (_how, text) => {
    expect(show(text)).toEqual(show(CLEAN));
  });

  const glass = (neighbors: string) => `game: stained-glass\nboard: { neighbors: ${neighbors} }`;

  it.each([
    ['', 'the file is empty'],
    ['```yaml\ngame: sim', 'The line is: ```yaml'],
    ['[]', 'no positions'],
    ['moves: [a-b]', 'position 1: game: this is missing'],
    [
      '- game: sim\n- game: sim\n  moves: [a-b, c-d, b-a]',
      '3:21: position 2: move 3 (b-a): those dots are already joined',
    ],
    ['game: sim\nmoves: a-b d-e b-c e-f a-c b-d', 'move 6 (b-d): the game is already over'],
    ['game: sim\nmoves: [ab]', 'a move here looks like a-c'],
    ['game: sim\nmoves: [a-b]\ntoMove: 1', "it is player 2's turn"],
    ['game: sim\nmoves: [a-b]\ndiagram: "solid: a-b"', 'not both'],
    ['game: sim\nversion: 7', 'not version 7'],
    ['game: stained-glass', 'needs a "board"'],
    [glass('{ 1: [2], 2: [] }'), '1 lists 2 as a neighbor, but 2 does not list 1'],
    [glass('{ 1: [3], 3: [1] }'), '2 is missing'],
    [glass('{ 1: [1] }'), 'its own neighbor'],
  ])('refuses %j', (text, message) => {
    expect(() => show(text)).toThrow(message);
  });
});
