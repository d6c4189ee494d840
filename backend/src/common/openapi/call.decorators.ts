import type { ErrorCode } from '@app/contract';
import { applyDecorators, HttpCode, type Type } from '@nestjs/common';
import { ApiExtension, ApiOperation, ApiResponse } from '@nestjs/swagger';
import { DeletedDto } from '../fields';

export const ERRORS_EXTENSION = 'x-errors';
export const IDEMPOTENT_EXTENSION = 'x-idempotent';

function call(status: number, summary: string, type: Type | [Type], description?: string): MethodDecorator {
  return applyDecorators(
    HttpCode(status),
    ApiOperation({ summary, description }),
    ApiResponse({ status, type, description: 'Done.' }),
  );
}

/** A read, an update or an action: 200. */
export function Returns(summary: string, dto: Type | [Type], description?: string): MethodDecorator {
  return call(200, summary, dto, description);
}

/** Documents `Idempotency-Key` on an action whose service goes through `Writer.create`. */
export function Idempotent(): MethodDecorator {
  return ApiExtension(IDEMPOTENT_EXTENSION, true);
}

/** 201 with the record. The service honours `Idempotency-Key` through `Writer.create`, unless `once` is false. */
export function Creates(
  summary: string,
  dto: Type,
  description?: string,
  { once = true } = {},
): MethodDecorator {
  return applyDecorators(call(201, summary, dto, description), ApiExtension(IDEMPOTENT_EXTENSION, once));
}

export function Deletes(summary: string, description?: string): MethodDecorator {
  return call(200, summary, DeletedDto, description);
}

/** The refusals that are particular to a call. The usual ones follow from its access rule, path and body. */
export function Fails(...codes: ErrorCode[]): MethodDecorator {
  return ApiExtension(ERRORS_EXTENSION, codes);
}
