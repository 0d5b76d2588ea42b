import { foldName } from '../../base/names.ts';
import { DIFFICULTIES, type Difficulty } from '../../puzzles/levels.ts';

// The words that teachers put in a class list, in English and Spanish.

/** `name` is a whole name when it stands alone, and a first name beside a surname. */
const HEADINGS = ['name', 'full', 'first', 'last', 'secondLast', 'level', 'other'] as const;
export type Heading = (typeof HEADINGS)[number];

const STUDENT = '(?:student|pupil|child|children|learner|alumn[oa]|alumnoa|estudiante)s?';

/** "Student’s first name" and "Nombre del alumno" are the student’s; "Parent name" is not. */
const ofStudent = (words: string): RegExp =>
  new RegExp(`^(?:${STUDENT})?(?:legal)?(?:${words})(?:(?:of|de|del|dela)(?:the)?${STUDENT})?$`);

const PATTERNS: Readonly<Record<Heading, RegExp>> = {
  name: ofStudent('names?|nombres?'),
  full: ofStudent(
    `${STUDENT}|fullnames?|(?:name)?(?:lastfirst|firstlast)|lastnamefirstname|` +
      'firstandlastnames?|nombrecompleto|nombres?yapellidos?|apellidos?ynombres?',
  ),
  first: ofStudent('(?:first|given|fore|f)names?|first|given|primernombre|nombredepila'),
  last: ofStudent('(?:last|family|sur|l)names?|last|(?:primer)?apellidos?(?:1|paterno)?'),
  secondLast: ofStudent('segundoapellido|apellido(?:2|materno)'),
  level: ofStudent('(?:puzzle)?(?:levels?|difficulty|difficultylevel)|nivel|dificultad'),
  other: ofStudent(
    '(?:parent|guardian|teacher|middle|preferred|nick|user)s?(?:first|last)?(?:name)?|' +
      'id|number|email|grade|gradelevel|class|group|room|age|gender|notes?|' +
      'numero|correo|grado|curso|grupo|edad',
  ),
};

const LEVEL_WORDS: Readonly<Record<Difficulty, RegExp>> = {
  easy: /^(?:easy|facil)$/,
  medium: /^(?:medium|medi[oa])$/,
  hard: /^(?:hard|dificil)$/,
  mixed: /^(?:mixed|mixt[oa])$/,
};

const TITLE_WORD =
  /\b(?:class|roster|grade|period|room|homeroom|students|teacher|school|total|clase|lista|grado|curso|grupo|alumnos)\b/i;

/** "Names:", "# Math club", "3B", "Spring 2027", "Ms. Lee" and "Reading list". */
const TITLE_SHAPE = /:|^#|^\d+\p{L}|\b20\d\d\b|^(?:mrs?|ms|miss|sra)(?:\.| )|\blist$/iu;

/** Folds as `foldName` does, and accents too. */
export const foldWord = (text: string): string =>
  foldName(text.normalize('NFD').replaceAll(/\p{M}/gu, ''));

export function headingOf(cell: string): Heading | undefined {
  const folded = foldWord(cell);
  return HEADINGS.find((heading) => PATTERNS[heading].test(folded));
}

export function isNameHeading(cell: string): boolean {
  const heading = headingOf(cell);
  return heading !== undefined && heading !== 'level' && heading !== 'other';
}

export function levelInWords(cell: string): Difficulty | undefined {
  const folded = foldWord(cell);
  return DIFFICULTIES.find((level) => LEVEL_WORDS[level].test(folded));
}

export const looksLikeTitle = (text: string): boolean =>
  TITLE_WORD.test(text) || TITLE_SHAPE.test(text);

/** Whether a cell could be someone’s name: no number, date or address is. */
export const looksLikeName = (cell: string): boolean => /\p{L}/u.test(cell) && !/[\d@]/.test(cell);
