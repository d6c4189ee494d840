import { FIELD_PROBLEMS } from '@app/contract';
import { HttpException } from '@nestjs/common';
import { AppError, invalid } from './app-error';

/** What errors from PostgreSQL, Node and Express's middleware may carry. */
interface ForeignError extends Error {
  code?: string;
  table?: string;
  constraint?: string;
  status?: number;
  limit?: number;
}

/** Lost connections, shutdown and start-up, exhausted connections, deadlocks and cancelled statements. */
const UNAVAILABLE_CODE = /^(08|57|53300|40001|40P01|ECONNREFUSED|ECONNRESET|EPIPE|ETIMEDOUT)/;
/** The `pg` driver gives these no code. */
const UNAVAILABLE_MESSAGE =
  /^(Connection terminated|timeout exceeded when|Client has encountered|Query runner already released)/;

/** Constraints are named `<table>_<field>_key` or `_fkey`, after the API field that they guard. */
function guardedField({ table = '', constraint = '' }: ForeignError): string {
  return constraint.slice(table.length + 1).replace(/_f?key$/, '');
}

function fromStatus(status: number, error: ForeignError): AppError {
  if (status === 404) return new AppError('request.no_route');
  if (status === 413) {
    const limit = error.limit === undefined ? error.message : `${error.limit / 1024} KiB`;
    return new AppError('request.too_large', { values: { limit } });
  }
  return new AppError('request.malformed', { values: { cause: error.message } });
}

/** The refusal that a thrown value stands for, or nothing when it is a fault of ours. */
export function asAppError(thrown: unknown): AppError | undefined {
  if (thrown instanceof AppError) return thrown;
  if (typeof thrown !== 'object' || thrown === null) return undefined;
  const error = thrown as ForeignError;
  const status = thrown instanceof HttpException ? thrown.getStatus() : error.status;
  if (status !== undefined && status < 500) return fromStatus(status, error);

  if (error.code === '23505') {
    return new AppError('record.duplicate', { fields: { [guardedField(error)]: FIELD_PROBLEMS.taken } });
  }
  if (error.code === '23503') return invalid({ [guardedField(error)]: FIELD_PROBLEMS.noSuchRecord });
  if (error.code === '53100' || error.code === 'ENOSPC') return new AppError('server.disk_full');
  if (UNAVAILABLE_CODE.test(error.code ?? '') || UNAVAILABLE_MESSAGE.test(error.message)) {
    return new AppError('server.busy', { retryAfter: 2 });
  }
  return undefined;
}
