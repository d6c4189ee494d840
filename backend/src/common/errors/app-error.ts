import { ERRORS, phrase, wording, type ErrorCode, type Wording, type WordingValues } from '@app/contract';

export type FieldProblems = Record<string, Wording>;

interface Details {
  /** For the `{name}` marks in the code's wording. */
  values?: WordingValues;
  fields?: FieldProblems;
  /** Seconds, sent as `Retry-After`. */
  retryAfter?: number;
  /** Further members of the reply, such as a ticket to go on with. */
  extra?: Record<string, unknown>;
}

/** A refusal that the caller is meant to read. The contract gives each code its status and wording. */
export class AppError extends Error {
  constructor(
    readonly code: ErrorCode,
    readonly details: Details = {},
  ) {
    super();
    this.message = this.wording.en;
  }

  get status(): number {
    return ERRORS[this.code].status;
  }

  get wording(): Wording {
    const fields = Object.entries(this.details.fields ?? {});
    const problems = wording(
      fields.map(([field, text]) => `${field}：${text['zh-hans']}`).join(''),
      fields.map(([field, text]) => `${field}: ${text.en}`).join(' '),
    );
    return problem(ERRORS[this.code].message, { problems, ...this.details.values });
  }
}

/** Wording with its marks filled in, in every language. */
export function problem(text: Wording, values: WordingValues): Wording {
  return wording(phrase(text, 'zh-hans', values), phrase(text, 'en', values));
}

/** A 400 that names the fields at fault. */
export function invalid(fields: FieldProblems): AppError {
  return new AppError('request.invalid', { fields });
}

/** A 429 that says how long to wait. */
export function tooFast(until: Date, now: Date): AppError {
  const seconds = Math.ceil((until.getTime() - now.getTime()) / 1000);
  return new AppError('request.too_fast', { values: { seconds }, retryAfter: seconds });
}
