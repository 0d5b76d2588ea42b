import { filledCells, type Row } from './rows.ts';
import { foldWord, isNameHeading, levelInWords, plainWords, STUDENT } from './words.ts';

// The rows that school systems and teachers put among the students. A sheet too many costs a piece
// of paper and one too few leaves a child out, so a row that could be a student is one.

/** What a row is, to follow "skipped … as". */
export type Reason = string;

const whole = (...forms: string[]): RegExp => new RegExp(`^(?:${forms.join('|')})$`);

const STAFF = [
  '(?:co|class|lead|head|student|substitute|nonediting)?[ -]?teachers?|instructors?|professor|faculty',
  'staff|ta|(?:teach(?:ing|er.?s?) ?)?(?:assistant|aide)|(?:site|district|system)?admin(?:istrator)?',
  'principal|counsell?or|proctor|observer|(?:course ?)?designer|parent|guardian|relative|tutora?',
  'profesor(?:a|/?a|es)?|maestr[oa]|docente|directora?|administradora?|auxiliar|observadora?|padre|madre',
  'enseignante?|professeure?|lehrer(?:in)?|lehrkraft',
].join('|');

const PEOPLE = `(?:${STUDENT}|boys|girls|ninos|ninas|records|rows|registros|enroll?ed|enroll?ment)`;
const MONTH = '(?:jan|ene|feb|mar|a[pb]r|may|ju[nl]|aug|ago|sep|o[ck]t|nov|d[ei]c)[a-z]*\\.?';
const WEEKDAY = '(?:[a-z]{3,6}day|mon|tue|wed|thu|fri|lunes|martes|miercoles|jueves|viernes)';
const DATE = whole(
  `(?:${WEEKDAY},? )?(?:${[
    '\\d{1,4}[-/.]\\d\\d?[-/.]\\d{2,4}',
    `\\d\\d?(?:[- ]| de )${MONTH}(?:(?:[- ]| de )\\d{2,4})?`,
    `${MONTH} \\d\\d?,? \\d{4}`,
  ].join('|')})(?:[,t ]+(?:at )?\\d\\d?:\\d\\d.*)?`,
);

/** What nobody is called. Each is matched in lower case, without accents. */
const LABELS: readonly (readonly [Reason, RegExp])[] = [
  [
    'a test student',
    whole(
      '(?:test|demo|sample),? (?:student|user)(?: \\d+)?|(?:student|user),? (?:test|demo|sample)',
      '(?:estudiante|alumn[oa]|usuario),? (?:de )?prueba|(?:de )?prueba,? (?:estudiante|alumn[oa])(?: de)?',
      '.*[ _]previewuser(?:,.*)?',
    ),
  ],
  [
    'a row about the assignments',
    whole(
      '(?:points possible|possible points|(?:maximum|total) (?:points|score)|out of|due date|date due):?',
      '(?:puntos posibles|puntos maximos|puntuacion maxima|fecha (?:de entrega|limite)):?',
      'manual posting|publicacion manual',
    ),
  ],
  [
    'a total',
    whole(
      `(?:(?:grand|class|sub) ?)?total(?:s|es)?(?: (?:de |of |number of )?${PEOPLE}| general)?(?:[:= ]+\\d.*|:)?`,
      '(?:(?:class|overall|group) )?averages?(?: score)?(?:[:= ]+\\d.*|:)?',
      '(?:promedio(?: general| de la clase| del grupo)?|media de la clase|nota media)(?:[:= ]+\\d.*|:)?',
      `(?:number of |no\\.? of |numero de |cantidad de )?${PEOPLE}(?: count)? ?[:=] ?\\d.*|count ?[:=] ?\\d+`,
      `\\d+ ${PEOPLE}(?: in all| total| listed| enrolled| en total)?`,
    ),
  ],
  ['a heading', whole('(?:boys|girls|ninos|ninas):?')],
  [
    'a note on the list',
    whole(
      '(?:page|pagina|pag\\.|seite) \\d+(?: ?(?:of|de|sur|von|/) ?\\d+)?',
      '(?:report |informe )?(?:printed|generated|exported|created|(?:last )?updated|impreso|generado|exportado)(?::| (?:on|by|at|from|el|por)\\b| \\d).*',
      '(?:date|fecha|notes?|notas?|school|escuela|signature|firma) ?:.*',
      '(?:confidential|confidencial|copyright)\\b.*|©.*|[-* ]*(?:end of|fin del?) (?:report|list|informe|la lista)[-*. ]*',
    ),
  ],
  ['a date', DATE],
  ['an adult', whole(`(?:${STAFF}) ?:.*`, `.+ (?:\\((?:${STAFF})\\)|[-–] (?:${STAFF}))`)],
];

/** These head a row of figures, but a student may be called so too. */
const NAME_OR_LABEL = whole(
  'points|date|due|max\\.? (?:points|score)|weight|mean|median|count|sum',
  'puntos|fecha|media|mediana|suma',
);

const STAFF_ROLE = whole(STAFF);
const STUDENT_ROLE = whole(STUDENT);
const HAS_LEFT = whole(
  'tobedeleted|deleted|inactive|withdrawn|dropped|(?:de)?baja|inactiv[oa]|retirad[oa]',
);
const HONORIFIC = /^(?:Mrs?|Ms|Mx|Dra?|Prof|Sra?|Srta|Profesora?)(?:\. ?| )\p{Lu}/u;

function labelIn(text: string): Reason | undefined {
  const plain = plainWords(text);
  return LABELS.find(([, pattern]) => pattern.test(plain))?.[0];
}

const isDate = (cell = ''): boolean => DATE.test(plainWords(cell));
const isFigure = (cell: string): boolean =>
  (/^\P{L}*\d/u.test(cell) && !cell.includes('@')) || isDate(cell);

export const isNameOrLabel = (text: string): boolean => NAME_OR_LABEL.test(plainWords(text));

/** Why a row holds nobody, whichever column has the names: it is a label, and perhaps its figures. */
export function labelOfRow(row: Row): Reason | undefined {
  const [first = '', ...others] = filledCells(row);
  const hasOnlyFigures = others.every((cell) => isFigure(cell) || labelIn(cell));
  const isCaption = first.endsWith(':') && !others.some(isNameHeading);
  return hasOnlyFigures || isCaption ? labelIn(first) : undefined;
}

/** The columns that tell who is a student. */
export interface Telltales {
  readonly names: readonly number[];
  readonly level?: number;
  readonly roles: readonly number[];
  readonly statuses: readonly number[];
}

const rolesIn = (cell = ''): string[] => plainWords(cell).split(/ ?[,;] ?/);
const isStudentRole = (cell?: string): boolean =>
  rolesIn(cell).some((role) => STUDENT_ROLE.test(foldWord(role)));
const isStaffRole = (cell?: string): boolean =>
  rolesIn(cell).every((role) => STAFF_ROLE.test(role));

/** Whether these cells say who is a student and who is not, under whatever header. */
export const areRoles = (cells: readonly string[]): boolean =>
  cells.some(isStudentRole) && cells.every((cell) => isStudentRole(cell) || isStaffRole(cell));

/** The rows under a header that hold no student, and what each holds. */
export function nonStudents(body: readonly Row[], columns: Telltales): Map<Row, Reason> {
  const nameCells = ({ cells }: Row): string[] =>
    cells.filter((cell, column) => cell && columns.names.includes(column));
  const nameOf = (row: Row): string => nameCells(row).join(' ');
  const titled = body.filter((row) => HONORIFIC.test(nameOf(row)));
  const reasonOf = (row: Row): Reason | undefined => {
    const [role] = columns.roles.map((column) => row.cells[column]).filter(isStaffRole);
    if (role) return `an adult (${role})`;
    const status = columns.statuses
      .map((column) => row.cells[column] ?? '')
      .find((cell) => HAS_LEFT.test(foldWord(cell)));
    if (status) return `no longer in the class (${status})`;
    // In a class of adults, most have a title.
    if (titled.includes(row) && 2 * titled.length < body.length) return 'an adult';
    // "Total" and "24" may have landed under the two parts of a name, in either order.
    return (
      labelIn(nameOf(row) || filledCells(row)[0] || '') ??
      labelIn(nameCells(row).toReversed().join(' '))
    );
  };
  const found = new Map(body.flatMap((row) => pairOf(row, reasonOf(row))));

  const rest = body.filter((row) => !found.has(row));
  const named = rest.filter((row) => nameOf(row) !== '' && !isNameOrLabel(nameOf(row)));
  if (named.length === 0) return found;
  const above = rest.slice(0, rest.indexOf(named[0]));
  const below = rest.slice(rest.indexOf(named[named.length - 1]) + 1);
  const dated = above.find((row) => isNameOrLabel(nameOf(row)) && hasOwnDate(row, named));
  const reasonAtEdge = (row: Row): Reason | undefined => {
    const others = row.cells.filter((cell, column) => cell && !columns.names.includes(column));
    const hasFigures =
      others.some(isFigure) && !others.some((cell) => cell.includes('@') || levelInWords(cell));
    if (nameOf(row) !== '') {
      const isUnlike =
        lacksWhatAllHave(row, named, columns.level) || (dated && above.includes(row));
      return hasFigures && isUnlike ? 'a row of figures' : undefined;
    }
    // A second row of headers, a row of sums, or a numbered line that was never filled in.
    const isOfNobody = above.includes(row)
      ? others.length > 0 && !others.some((cell) => cell.includes('@') || levelInWords(cell))
      : others.length > 0 && others.every((cell) => isFigure(cell) || isNameOrLabel(cell));
    return isOfNobody ? 'a row without a name' : undefined;
  };
  return new Map([
    ...found,
    ...[...above, ...below].flatMap((row) => pairOf(row, reasonAtEdge(row))),
  ]);
}

const pairOf = (row: Row, reason?: Reason): [Row, Reason][] => (reason ? [[row, reason]] : []);

/** A blank level is no sign: it is the class's. */
const lacksWhatAllHave = ({ cells }: Row, students: readonly Row[], level?: number): boolean =>
  students[0].cells.some(
    (_, column) =>
      column !== level && !cells[column] && students.every((each) => each.cells[column]),
  );

/** Whether a row has a date where no student has one. */
const hasOwnDate = ({ cells }: Row, students: readonly Row[]): boolean =>
  cells.some(
    (cell, column) => isDate(cell) && !students.some((each) => isDate(each.cells[column])),
  );
