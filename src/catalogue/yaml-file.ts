import { isMap, isNode, isScalar, isSeq } from 'yaml';
import type { z } from 'zod';
import { demand, UserError, within } from '../base/errors.ts';
import { foldName } from '../base/names.ts';
import type { Source } from './source.ts';
import { parseYaml, type ParsedYaml } from './yaml-syntax.ts';

export type Path = readonly PropertyKey[];

/** Runs a check, and gives any mistake that it finds the place of `path` in some part of a file. */
export type Locator = <T>(path: Path, action: () => T) => T;

/** The only version of catalogues, templates and positions so far. */
const FORMAT_VERSION = 1;

/** A parsed YAML file that can say where in it a mistake is. */
export class YamlFile {
  readonly name: string;
  readonly data: unknown;
  /** Where the file is valid, but may not say what its writer meant. */
  readonly notes: readonly string[];
  private readonly parsed: ParsedYaml;

  constructor(source: Source) {
    this.name = source.name;
    this.parsed = parseYaml(source);
    this.data = this.parsed.data;
    this.notes = this.parsed.lostWords.map(
      ({ offset, problem }) => `Warning: ${this.parsed.placeAt(offset)}: ${problem}.`,
    );
  }

  /** The value at `path` if it fits `schema`; otherwise the first mistake in it, with its place. */
  read<T>(schema: z.ZodType<T>, value: unknown, path: Path = [], label?: string): T {
    this.refuseLaterVersion(value, path);
    const result = schema.safeParse(value, { error: plainMessage });
    if (result.success) return result.data;
    const issue = likeliest(result.error.issues[0]);
    const names = [
      label,
      issue.path.map((key) => (typeof key === 'number' ? key + 1 : String(key))).join('.'),
    ];
    const spot = this.place([...path, ...issue.path]);
    const place = [spot, ...names].filter(Boolean).join(': ');
    // A value may be missing or wrong only because YAML took some of its words.
    const lineAt = (at: string): string => at.replace(/\d+$/, '');
    const cause = this.parsed.lostWords.find(
      ({ offset }) => lineAt(this.parsed.placeAt(offset)) === lineAt(spot),
    );
    throw new UserError(`${place}: ${issue.message}${cause ? `; ${cause.problem}` : ''}`);
  }

  /** Runs a check, and gives any mistake that it finds the place of `path`. */
  check<T>(path: Path, action: () => T): T {
    return within(() => this.place(path), action);
  }

  /** "file:line:column" of the value at `path`, or of as much of the path as exists. */
  private place(path: Path): string {
    let node: unknown = this.parsed.document.contents;
    let offset = 0;
    for (const step of path) {
      const pair = isMap(node)
        ? node.items.find(
            ({ key }) => isScalar(key) && foldName(String(key.value)) === foldName(String(step)),
          )
        : undefined;
      node = isSeq(node) ? node.items[Number(step)] : pair?.value;
      const marker = pair?.key ?? node;
      if (!isNode(marker)) break;
      offset = marker.range?.[0] ?? offset;
    }
    return this.parsed.placeAt(offset);
  }

  /** Comes before the schema, because a later version may have keys that this one does not know. */
  private refuseLaterVersion(value: unknown, path: Path): void {
    const [, version] =
      Object.entries(value ?? {}).find(([key]) => foldName(key) === 'version') ?? [];
    this.check([...path, 'version'], () =>
      demand(
        version === undefined || Number(version) === FORMAT_VERSION,
        `this release of paper-games reads version ${FORMAT_VERSION}, not version ${JSON.stringify(version)}`,
      ),
    );
  }
}

/** Where a value may take several shapes: the mistake in the shape that it has. */
function likeliest(issue: z.core.$ZodIssue): z.core.$ZodIssue {
  if (issue.code !== 'invalid_union') return issue;
  const firsts = issue.errors.map(([first]) => likeliest(first));
  const inner =
    firsts.find(({ code, path }) => code !== 'invalid_type' || path.length > 0) ?? firsts[0];
  return { ...inner, path: [...issue.path, ...inner.path] };
}

const KINDS: Readonly<Record<string, string>> = {
  string: 'text (put it in quotes if it starts with "{" or has ": " in it)',
  number: 'a number',
  int: 'a whole number',
  array: 'a list',
  object: '"name: value" lines',
  record: '"name: value" lines',
};

function plainMessage(issue: z.core.$ZodRawIssue): string | undefined {
  if (issue.code === 'invalid_type') {
    return issue.input === undefined
      ? 'this is missing'
      : `this should be ${KINDS[issue.expected] ?? issue.expected}`;
  }
  if (issue.code === 'too_small') {
    return issue.origin === 'number' ? `this should be ${issue.minimum} or more` : 'this is empty';
  }
  if (issue.code === 'too_big') {
    return issue.origin === 'number'
      ? `the limit is ${issue.maximum}`
      : `this is too long; the limit is ${issue.maximum}`;
  }
  return undefined;
}
