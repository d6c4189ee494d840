/** Lengths count Unicode code points. With a `min`, the text may not be blank. */
export interface TextLimit {
  readonly min?: number;
  readonly max: number;
}

export const MAX_INTEGER = 2_147_483_647;

/** For free text that has no natural limit, such as a fault description. */
export const LONG_TEXT = 10_000;

export const LIST_LIMITS = { range: 1000, query: 100 } as const;

export const MAX_JSON_BYTES = 1024 * 1024;

export function lengthOf(text: string): number {
  return Array.from(text).length;
}

/** The first `max` code points of a text. */
export function clip(text: string, max: number): string {
  return text.length <= max ? text : Array.from(text).slice(0, max).join('');
}
