import { FIELD_PROBLEMS, JSON_LINES, SHEET_LIMITS } from '@app/contract';
import {
  applyDecorators,
  createParamDecorator,
  Get,
  HttpException,
  Post,
  type ExecutionContext,
} from '@nestjs/common';
import { ApiBody, ApiConsumes } from '@nestjs/swagger';
import type { Request, Response } from 'express';
import multer from 'multer';
import { Staff, type StaffActor } from '../../access';
import { AppError, invalid } from '../../errors';
import { checkInput } from '../../fields';
import { Fails, Returns } from '../../openapi';
import { ApiSpreadsheet } from '../exporting/export.decorators';
import type { ImportDescription } from './define-import';
import { ImportBodyDto, ImportOptionsDto, ImportReportDto } from './import.dto';
import type { ImportRequest } from './importer';

const MAX_SIZE = `${SHEET_LIMITS.bytes / 2 ** 20} MiB`;

const upload = multer({
  defParamCharset: 'utf8',
  limits: { fileSize: SHEET_LIMITS.bytes + 1, files: 1, fields: 10, fieldSize: 1024 },
}).single('file');

function readForm(request: Request, response: Response): Promise<void> {
  return new Promise((resolve, reject) => {
    void upload(request, response, (error?: unknown) => {
      if (!error) return resolve();
      const { code, message } = error as Error & { code?: string };
      const tooLarge = new AppError('request.too_large', { values: { limit: MAX_SIZE } });
      reject(code === 'LIMIT_FILE_SIZE' ? tooLarge : new HttpException(`file: ${message}`, 400));
    });
  });
}

/** Reads the upload, once the caller is known to have the right. */
export const Upload = createParamDecorator(
  async (_: unknown, context: ExecutionContext): Promise<ImportRequest> => {
    const [request, response] = context.getArgs<[Request, Response]>();
    await readForm(request, response);
    // A dry run that is asked for in the URL must not be taken for a real one.
    const options = [request.query, request.body as object].map((given) => {
      const { value, problems } = checkInput(ImportOptionsDto, { ...given });
      if (problems) throw invalid(problems);
      return value;
    });
    if (!request.file) throw invalid({ file: FIELD_PROBLEMS.required });
    return {
      actor: response.locals.actor as StaffActor,
      file: { name: request.file.originalname, bytes: request.file.buffer },
      isDryRun: options.some(({ dry_run }) => dry_run),
    };
  },
);

/** `POST /{resource}/import/`. `matching` tells how rows find their stored records. */
export function Imports({ sheet, permissions }: ImportDescription, matching: string): MethodDecorator {
  const columns = sheet.imported.map(({ field, label }) => `\`${field}\` (${label['zh-hans']})`);
  const description = [
    `${matching} An empty cell keeps the stored value. Changing stored records also takes \`${permissions.change}\`.`,
    `All rows are saved or none. With errors in the file the status is 400, and the reply has the report’s members, with \`errors\` as its list. At most ${SHEET_LIMITS.rows} rows and ${MAX_SIZE}.`,
    `With \`Accept: ${JSON_LINES}\` the reply is lines of \`{stage, done, total}\`, and last the usual reply with its \`statusCode\`.`,
    `Columns: ${columns.join(', ')}.`,
  ];
  return applyDecorators(
    Post(`${sheet.resource}/import`),
    Staff(permissions.add),
    Returns(`Import ${sheet.title.en.toLowerCase()}`, ImportReportDto, description.join('\n\n')),
    ApiConsumes('multipart/form-data'),
    ApiBody({ type: ImportBodyDto }),
    Fails('import.refused', 'import.may_not_change', 'import.crossed', 'request.too_large'),
  );
}

/** `GET /{resource}/import_template/` */
export function Template({ sheet, permissions }: ImportDescription): MethodDecorator {
  return applyDecorators(
    Get(`${sheet.resource}/import_template`),
    Staff(permissions.add),
    ApiSpreadsheet(
      `Download the template for importing ${sheet.title.en.toLowerCase()}`,
      'Headers follow `Accept-Language`. The workbook explains each column on its second sheet.',
    ),
  );
}
