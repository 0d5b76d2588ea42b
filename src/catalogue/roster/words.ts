import { foldName } from '../../base/names.ts';
import { DIFFICULTIES, type Difficulty } from '../../puzzles/levels.ts';

// The headers and levels of a class list, in English, Spanish, French and German.

/** `name` is a whole name alone, a first name beside a surname, and a surname beside a first name. */
const NAME_HEADINGS = [
  'name',
  'full',
  'first',
  'last',
  'secondLast',
  'preferred',
  'preferredLast',
] as const;
const HEADINGS = [...NAME_HEADINGS, 'level', 'role', 'status', 'other'] as const;
export type Heading = (typeof HEADINGS)[number];

export const STUDENT =
  '(?:student|pupil|child|children|learner|alumn[oa]|alumnoa|estudiante|eleve|schuler(?:in|innen)?)s?';

/** "Student’s first name" and "Nombre del alumno" are the student’s; "Parent name" is not. */
const ofStudent = (...words: string[]): RegExp =>
  new RegExp(
    `^(?:${STUDENT})?(?:legal)?(?:${words.join('|')})(?:(?:of|de|del|dela|des|der)?(?:the)?${STUDENT})?$`,
  );

const GIVEN = '(?:(?:first|given|fore|f)names?|first|given|prenoms?|vornamen?)';
const FAMILY = '(?:(?:last|family|sur|l|nach|familien|zu)names?|last|apellidos?|nomdefamille)';
const NAME = '(?:names?|namen|nombres?|noms?)';
const AND = '(?:and|y|et|und)?';

const PATTERNS: Readonly<Record<Heading, RegExp>> = {
  name: ofStudent(NAME),
  full: ofStudent(
    STUDENT,
    '(?:full|display|sortable|vollstandiger)names?|nombrecompleto|nomcomplet|vorundnachname',
    `(?:name)?(?:${FAMILY}${AND}${GIVEN}(?:middle|mi?)?|${GIVEN}${AND}${FAMILY})`,
    `apellidos?y?nombres?|nombres?y?apellidos?`,
    `(?:noms?|name)${AND}(?:prenoms?|vorname)|(?:prenoms?|vorname)${AND}(?:noms?|name)`,
  ),
  first: ofStudent(GIVEN, 'namefirst|primernombre|nombredepila'),
  last: ofStudent(FAMILY, 'namelast|primerapellido|apellidos?(?:1|paterno)'),
  secondLast: ofStudent('segundoapellido|apellido(?:2|materno)'),
  preferred: ofStudent(
    `(?:pref|preferred|chosen)(?:${GIVEN}|names?)?|nicknames?|goesby|knownas`,
    'nombre(?:preferido|elegido|social)|apodo|prenom(?:dusage|usuel)|surnom|rufname|spitzname',
  ),
  preferredLast: ofStudent(`(?:pref|preferred|chosen)${FAMILY}|nomdusage`),
  level: ofStudent(
    '(?:puzzle)?(?:levels?|difficulty|difficultylevel)|nivel|dificultad',
    'difficulte|schwierigkeit(?:sgrad)?',
  ),
  role: /^(?:user|course|enroll?ment)?(?:roles?|rol|rollen?)$|^usertype$|^tipodeusuario$/,
  status: ofStudent('(?:enroll?ment)?status|estado|statut'),
  other: ofStudent(
    '(?:parent|guardian|teacher|middle|user)s?(?:first|last)?(?:name)?',
    'id|number|email|grade|gradelevel|class|group|room|age|gender|notes?',
    'numero|correo|grado|curso|grupo|edad|classe|groupe|niveau|klasse|gruppe',
  ),
};

/** Headers are many more than those above. These tell a header from a student, and no more. */
const HEADER_WORD =
  /name|naam|\b(?:nome|cognome|navn|namn|imie|kids?|kind|enfant|nin[oa]s|who|person|players?|participants?|members?|called|seat|team|table|house)\b/;

const LEVEL_WORDS: Readonly<Record<Difficulty, RegExp>> = {
  easy: /^(?:easy|facile?|leicht|einfach)$/,
  medium: /^(?:medium|medi[oa]|moyen(?:ne)?|mittel)$/,
  hard: /^(?:hard|dificil|difficile|schwer|schwierig)$/,
  mixed: /^(?:mixed|mixt[oae]|gemischt)$/,
};

const TITLE_WORD =
  /\b(?:class|roster|grade|period|room|homeroom|students|teacher|school|total|clase|lista|grado|curso|grupo|alumnos|classe|klasse|klassenliste|liste)\b/i;

/** "Names:", "# Math club", "3B", "Spring 2027", "Ms. Lee" and "Reading list". */
const TITLE_SHAPE = /:|^#|^\d+\p{L}|\b20\d\d\b|^(?:mrs?|ms|miss|sra)(?:\.| )|\blist$/iu;

/** In lower case, and without accents. */
export const plainWords = (text: string): string =>
  text.normalize('NFD').replaceAll(/\p{M}/gu, '').toLowerCase();

/** Folds as `foldName` does, and accents too. */
export const foldWord = (text: string): string => foldName(plainWords(text));

export function headingOf(cell: string): Heading | undefined {
  // Without its umlaut, it is a surname.
  if (/^schuler$/i.test(cell)) return undefined;
  const folded = foldWord(cell);
  return HEADINGS.find((heading) => PATTERNS[heading].test(folded));
}

export function isNameHeading(cell: string): boolean {
  const heading = headingOf(cell);
  return NAME_HEADINGS.some((each) => each === heading);
}

export const looksLikeHeader = (cell: string): boolean =>
  headingOf(cell) !== undefined || HEADER_WORD.test(plainWords(cell));

/** Headings that people are called too. */
export const isAlsoSurname = (cell: string): boolean => /^(?:child|last|given)$/i.test(cell);

export function levelInWords(cell: string): Difficulty | undefined {
  const folded = foldWord(cell);
  return DIFFICULTIES.find((level) => LEVEL_WORDS[level].test(folded));
}

/** In words, or from 1 to 3. A spreadsheet may save 2 as 2.0. */
export function levelOf(cell: string): Difficulty | undefined {
  const [, number] = /^(?:level |nivel |niveau )?([123])(?:[.,]0+)?$/i.exec(cell) ?? [];
  return number ? DIFFICULTIES[Number(number) - 1] : levelInWords(cell);
}

export const looksLikeTitle = (text: string): boolean =>
  TITLE_WORD.test(text) || TITLE_SHAPE.test(text);

/** Whether a cell could be someone’s name: no number, date or address is. */
export const looksLikeName = (cell: string): boolean => /\p{L}/u.test(cell) && !/[\d@]/.test(cell);
