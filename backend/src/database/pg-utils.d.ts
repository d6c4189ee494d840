declare module 'pg/lib/utils' {
  /** A value as the protocol carries it. */
  export function prepareValue(value: unknown): string | Buffer | null;
}
