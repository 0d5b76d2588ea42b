import type { KindPages } from '../puzzle/kind-pages.ts';

// TO BE WRITTEN
export const soloPages = {} as KindPages;
