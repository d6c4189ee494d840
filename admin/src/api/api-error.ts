import type { ErrorCode } from '@app/contract';
import { defineText } from '../i18n/text';

const text = defineText({
  offline: [
    '无法连接服务器，请检查网络后重试。',
    'The server cannot be reached. Check your connection and try again.',
  ],
  failed: ['请求失败（{status}），请稍后重试。', 'The request failed ({status}). Try again shortly.'],
});

/** A refusal by the API, with its message in the reader's language. Status 0 means that no answer came. */
export class ApiError extends Error {
  readonly code?: ErrorCode;
  readonly errors: Record<string, string[]>;

  constructor(
    readonly status: number,
    readonly body?: unknown,
  ) {
    const { code, message, errors } = (body ?? {}) as Partial<ApiError>;
    super(message ?? (status === 0 ? text.offline : text.failed({ status })));
    this.code = code;
    this.errors = errors ?? {};
  }
}

export function hasCode(error: unknown, code: ErrorCode): boolean {
  return error instanceof ApiError && error.code === code;
}
