import type { Notice } from '../../base/notice.ts';
import type { RichText } from '../../base/phrase.ts';
import type { JobRequest } from '../state/request.ts';

// What passes between the page and its worker. It is all plain data, and pictures are SVG.

/** A call needs no earlier one, so a worker can be replaced at any time. */
export interface Services {
  make(request: JobRequest): Promise<Made>;
  page(request: JobRequest, part: PrintedFile, index: number): Promise<string>;
  pdf(request: JobRequest, part: PrintedFile): Promise<File>;
  answer(code: string, language: string): Promise<Answer>;
}

export interface Call {
  readonly id: number;
  readonly service: keyof Services;
  readonly input: readonly unknown[];
}

export type WorkerMessage = { readonly id: number } & (
  | { readonly progress: Progress }
  | { readonly result: unknown }
  | { readonly mistake: Notice }
  | { readonly fault: string }
);

export interface Progress {
  readonly stage: 'puzzles' | 'pages';
  readonly done: number;
  readonly total: number;
}

export type OnProgress = (progress: Progress) => void;

export type PrintedFile = 'main' | 'key';

export interface Outline {
  /** Of a page, in millimeters. */
  readonly width: number;
  readonly height: number;
  /** What starts on each page, if anything does. */
  readonly headings: readonly string[];
}

export interface Made {
  readonly request: JobRequest;
  /** The ids of the games in it. */
  readonly games: readonly string[];
  readonly main: Outline;
  readonly key?: Outline;
  /** What the command would have said on the way. */
  readonly notes: readonly Notice[];
}

export interface Answer {
  readonly code: string;
  readonly language: string;
  readonly title: string;
  readonly stars: number;
  readonly level: string;
  readonly task: readonly RichText[];
  readonly board: string;
  readonly hint?: RichText;
  readonly headline: string;
  readonly explanation: readonly RichText[];
  readonly frames: readonly { readonly board: string; readonly caption: RichText }[];
  readonly moves: readonly {
    readonly name: string;
    readonly isYours: boolean;
    readonly board: string;
  }[];
}
