// Whole commands, start-up included, each with several seeds.
import { existsSync, statSync, writeFileSync } from 'node:fs';
import { delimiter, join } from 'node:path';
import { range } from '../src/base/lists.ts';
import { GAMES } from '../src/games/registry.ts';
import { folder, repeated, runCommand, runProgram } from './command.ts';
import { printHead, printRow } from './measure.ts';

writeFileSync(
  join(folder, 'class.txt'),
  range(30)
    .map((n) => `Pupil ${n.toString(36)}x`)
    .join('\n'),
);

const seeded = (line: string, times: number) =>
  repeated(times, (seed) => runCommand(`${line} --seed ${seed} -o x.pdf`));

printHead(['Command', 'Seconds: median (range)', 'Target']);
printRow([
  'Node, doing nothing',
  repeated(7, () => runProgram(process.execPath, ['-e', ''])).text,
  '',
]);
for (const line of ['--help', 'list'])
  printRow([`\`${line}\``, repeated(7, () => runCommand(line)).text, 0.2]);
printRow(['`pack`', seeded('pack', 7).text, 2]);
const packSize = statSync(join(folder, 'x.pdf')).size;
for (const line of ['sim', 'dots-and-boxes', 'stained-glass', 'sim --versions each']) {
  printRow([
    `\`worksheet ${line}\`, 30 students`,
    seeded(`worksheet ${line} --roster class.txt`, 3).text,
    3,
  ]);
}

const hard = GAMES.map(({ id }) => ({
  id,
  ...runCommand(`puzzles ${id} --difficulty hard --count 20 --seed 0 -o x.pdf`),
})).toSorted((a, b) => b.seconds - a.seconds);
for (const [which, { id, seconds }] of [
  ['slowest', hard[0]],
  ['median', hard[Math.floor(hard.length / 2)]],
] as const) {
  printRow([`20 hard puzzles, ${which} game (${id})`, seconds.toFixed(1), 10]);
}

const solos = GAMES.filter((game) => game.solo).map(({ id }) => ({
  id,
  ...runCommand(`puzzles ${id} --kind solo --difficulty hard --count 20 --seed 0 -o x.pdf`),
}));
const [slowestSolo] = solos.toSorted((a, b) => b.seconds - a.seconds);
printRow([
  `20 hard solo puzzles, slowest game (${slowestSolo.id})`,
  slowestSolo.seconds.toFixed(1),
  2,
]);

const ours = seeded('puzzles all --difficulty easy --count 20', 3);
const folders = [...(process.env.PATH ?? '').split(delimiter), '/usr/games'];
const [solo, ps2pdf] = ['sgt-solo', 'ps2pdf'].map((name) =>
  folders.map((each) => join(each, name)).find(existsSync),
);
const pipeline = `${solo} --generate 400 --print 2x3 --with-solutions 3x3 | ${ps2pdf} - x.pdf`;
const theirs = solo && ps2pdf ? repeated(3, () => runProgram('sh', ['-c', pipeline])) : undefined;
printRow([
  '`puzzles all --difficulty easy --count 20`',
  ours.text,
  theirs ? (theirs.median / 2).toFixed(1) : '',
]);
if (theirs) printRow(['400 Sudoku from `sgt-solo` and `ps2pdf`', theirs.text, '']);

console.log(`\nThe pack is ${Math.round(packSize / 1000)} kB.`);
console.log(
  theirs
    ? `400 puzzles take ${(theirs.median / ours.median).toFixed(1)} times as long with sgt-solo.`
    : "sgt-solo was skipped: it needs Debian's sgt-puzzles and ghostscript.",
);
