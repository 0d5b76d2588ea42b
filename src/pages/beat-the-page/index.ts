import type { KindPages } from '../puzzle/kind-pages.ts';

// TO BE WRITTEN
export const beatThePagePages = {} as KindPages;
