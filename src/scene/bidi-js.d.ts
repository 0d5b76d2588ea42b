declare module 'bidi-js' {
  export interface EmbeddingLevels {
    /** One for each UTF-16 unit. Text at an odd level runs from right to left. */
    readonly levels: Uint8Array;
    readonly paragraphs: readonly { start: number; end: number; level: number }[];
  }

  export interface Bidi {
    getEmbeddingLevels(text: string, direction?: 'ltr' | 'rtl'): EmbeddingLevels;
    /** The stretches to reverse, one after another. Each includes its last index. */
    getReorderSegments(text: string, levels: EmbeddingLevels): [first: number, last: number][];
    getMirroredCharacter(character: string): string | null;
  }

  export default function bidiFactory(): Bidi;
}
