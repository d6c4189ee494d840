import { wording, type Wording } from './locales';

export interface ErrorDefinition {
  readonly status: number;
  readonly message: Wording;
}

/** The message may hold `{name}` marks, filled in where the error is thrown. */
export function defineError(status: number, chinese: string, english: string): ErrorDefinition {
  return { status, message: wording(chinese, english) };
}
