import { createParamDecorator, type ExecutionContext } from '@nestjs/common';
import { ApiParam } from '@nestjs/swagger';
import type { Request } from 'express';
import { AppError } from '../errors';
import { id } from './rules';

const rule = id();

const PathId = createParamDecorator((name: string, context: ExecutionContext): number => {
  const value = rule.tidy?.(context.switchToHttp().getRequest<Request>().params[name]);
  const problem = rule.check(value);
  if (problem) throw new AppError('record.not_found', { fields: { [name]: problem } });
  return value as number;
});

/** A record's id from the path. What cannot be an id names no record, so it is a 404. */
export function Id(name = 'id'): ParameterDecorator {
  return (target, method, index) => {
    PathId(name)(target, method, index);
    const descriptor = Object.getOwnPropertyDescriptor(target, method as string) as PropertyDescriptor;
    ApiParam({ name, type: 'integer', example: 1 })(target, method as string, descriptor);
  };
}
