import { LIST_LIMITS, LOCALES } from '@app/contract';
import { applyDecorators, createParamDecorator, type ExecutionContext, type Type } from '@nestjs/common';
import { ApiOkResponse, ApiOperation, ApiQuery } from '@nestjs/swagger';
import type { Request } from 'express';
import { contentLocaleOf, localeOf } from '../http';
import type { List } from './define-list';
import { readListQuery, type ListQuery } from './list-query';

const ReadList = createParamDecorator(
  ({ list, own }: { list: List<unknown>; own: string[] }, context: ExecutionContext): ListQuery => {
    const request = context.switchToHttp().getRequest<Request>();
    const parameters = Object.entries(request.query).filter(([name]) => !own.includes(name));
    return readListQuery(
      list,
      Object.fromEntries(parameters),
      list.translated ? contentLocaleOf(request) : localeOf(request),
    );
  },
);

/** The request's filters, sort and range. `own` names parameters that the route reads for itself. */
export function ListParams<Dto>(list: List<Dto>, own: string[] = []): ParameterDecorator {
  return ReadList({ list: list as List<unknown>, own: ['lang', ...own] });
}

function jsonParameter(name: string, description: string): MethodDecorator {
  return ApiQuery({ name, required: false, type: String, description });
}

/** Documents a list's filters and sorts, for a route that is not a plain list. */
export function ApiListFilters<Dto>({ filters, sorts, defaultSort, translated }: List<Dto>): MethodDecorator {
  return applyDecorators(
    ...[...filters].map(([name, { description, rule }]) =>
      ApiQuery({ name, required: false, description, schema: rule.schema }),
    ),
    ...(translated
      ? [ApiQuery({ name: 'lang', required: false, enum: LOCALES, description: 'Falls back to Chinese.' })]
      : []),
    jsonParameter('filter', 'The same filters as one JSON object, such as `{"id":[1,2]}`.'),
    jsonParameter(
      'sort',
      `JSON; by default \`${JSON.stringify(defaultSort)}\`. Fields: ${[...sorts.keys()].join(', ')}.`,
    ),
  );
}

export function ApiList<Dto>(summary: string, dto: Type<Dto>, list: List<Dto>): MethodDecorator {
  return applyDecorators(
    ApiOperation({ summary }),
    ApiListFilters(list),
    jsonParameter(
      'range',
      `JSON, such as \`[0,24]\`: both ends included, at most ${LIST_LIMITS.range} rows. Without it, every row.`,
    ),
    ApiQuery({
      name: 'total',
      required: false,
      type: Boolean,
      description:
        'With `range`, false leaves the total out (`items 0-24/*`), which is quicker on a long list.',
    }),
    ApiOkResponse({
      type: [dto],
      description: 'The rows.',
      headers: {
        'Content-Range': {
          description: 'The rows sent and the total.',
          schema: { type: 'string', example: 'items 0-24/319' },
        },
      },
    }),
  );
}
