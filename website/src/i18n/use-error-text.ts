import { fillIn } from '@app/contract';
import { ApiError, statusOf } from '../api/api-error';
import { useMessages } from './use-messages';

const WORDED = [0, 400, 401, 403, 404, 413, 500, 502, 503] as const;

/** Words a failed call for the visitor. The API's own errors already come in the page's language. */
export function useErrorText(): (error: unknown) => string {
  const t = useMessages();
  return (error) => {
    if (error instanceof ApiError && error.body) return error.message;
    const status = statusOf(error);
    const worded = WORDED.find((each) => each === status);
    return worded === undefined ? fillIn(t.http.other, { status }) : t.http[`e${worded}`];
  };
}
