const STATUS_TEXTS: Record<number, string> = {
  400: 'Bad Request',
  401: 'Unauthorized',
  403: 'Forbidden',
  404: 'Not Found',
  500: 'Internal Server Error',
  502: 'Bad Gateway',
  503: 'Service Unavailable',
};

/** The API's error reply. Some errors add fields of their own. */
interface ErrorBody {
  code: string;
  message: string;
  errors?: Record<string, string[]>;
  [extra: string]: unknown;
}

export class ApiError extends Error {
  /** `status` is 0 when no reply came. `body` is absent when the reply was not the API's own, such as a proxy's. */
  constructor(
    readonly status: number,
    message: string,
    readonly body?: ErrorBody,
  ) {
    super(message);
  }

  static async from(response: Response): Promise<ApiError> {
    const { status, statusText, headers } = response;
    const text = await response.text();
    const body =
      headers.get('Content-Type')?.includes('json') && text ? (JSON.parse(text) as ErrorBody) : null;
    if (body?.code) return new ApiError(status, body.message, body);
    const fallback = `HTTP request failed with status ${status} ${statusText}: ${text.slice(0, 200)}`;
    return new ApiError(status, STATUS_TEXTS[status] ?? fallback);
  }
}

export function statusOf(error: unknown): number {
  return error instanceof ApiError ? error.status : 500;
}
