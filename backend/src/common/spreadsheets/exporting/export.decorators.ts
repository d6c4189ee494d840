import { SHEET_FORMAT, SHEET_LIMITS, type SheetFormat } from '@app/contract';
import { applyDecorators, createParamDecorator, Get, type ExecutionContext } from '@nestjs/common';
import { ApiOkResponse, ApiOperation, ApiQuery } from '@nestjs/swagger';
import type { Request, Response } from 'express';
import { Staff, Superuser, type StaffActor } from '../../access';
import { invalid } from '../../errors';
import { rules } from '../../fields';
import { ApiListFilters, readListQuery } from '../../listing';
import { Fails } from '../../openapi';
import type { Sheet } from '../define-sheet';
import { CONTENT_TYPES } from './download';
import type { ExportRequest } from './exporter';

function formatOf({ query: { format = 'xlsx' } }: Request): SheetFormat {
  const fault = rules.choice(SHEET_FORMAT).check(format);
  if (fault) throw invalid({ format: fault });
  return format as SheetFormat;
}

export const Format = createParamDecorator((_: unknown, context: ExecutionContext) =>
  formatOf(context.switchToHttp().getRequest<Request>()),
);

/** The caller, filters and format of a request for the sheet's export. */
export const ExportOf = createParamDecorator((sheet: Sheet, context: ExecutionContext): ExportRequest => {
  const [request, { locals }] = context.getArgs<[Request, Response]>();
  const actor = locals.actor as StaffActor;
  const parameters = Object.entries(request.query).filter(([name]) => name !== 'format' && name !== 'range');
  const query = readListQuery(sheet.list, Object.fromEntries(parameters), actor.locale);
  return { actor, sheet, query, format: formatOf(request) };
});

export function ApiSpreadsheet(summary: string, description: string): MethodDecorator {
  const file = { schema: { type: 'string', format: 'binary' } };
  return applyDecorators(
    ApiOperation({ summary, description }),
    ApiQuery({
      name: 'format',
      required: false,
      enum: [...SHEET_FORMAT.values],
      description: 'By default `xlsx`.',
    }),
    ApiOkResponse({
      description: 'The file.',
      content: { [CONTENT_TYPES.xlsx]: file, [CONTENT_TYPES.csv]: file },
    }),
  );
}

/** `GET /{resource}/export/`, for those who may see the list. */
export function Exports({ resource, title, access, list, exported }: Sheet): MethodDecorator {
  return applyDecorators(
    Get(`${resource}/export`),
    access === 'superuser' ? Superuser() : Staff(access),
    ApiSpreadsheet(
      `Export ${title.en.toLowerCase()}`,
      `Takes the list’s filters. CSV streams with no limit; xlsx holds up to ${SHEET_LIMITS.rows} rows. ` +
        `Columns: ${exported.map(({ label }) => label['zh-hans']).join(', ')}.`,
    ),
    ApiListFilters(list),
    Fails('export.too_large'),
  );
}
