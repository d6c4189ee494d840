import { promisify } from 'node:util';
import { FILE_PROBLEMS, MAX_JSON_BYTES } from '@app/contract';
import {
  applyDecorators,
  Injectable,
  SetMetadata,
  UseInterceptors,
  type CallHandler,
  type ExecutionContext,
  type NestInterceptor,
} from '@nestjs/common';
import { ApiConsumes } from '@nestjs/swagger';
import type { Request, Response } from 'express';
import multer, { MulterError, type StorageEngine } from 'multer';
import { lastValueFrom, of, type Observable } from 'rxjs';
import type { Actor } from '../../common/access';
import { networkOf, RateLimits } from '../../common/attempts';
import { HOUR } from '../../common/clock';
import { AppError, invalid, problem } from '../../common/errors';
import { Log } from '../../common/http';
import { Intake, MAX_BYTES, tooLarge } from './intake';
import type { MediaKind } from './media-kind';
import type { Upload } from './upload';

const KIND = Symbol('media kind');
const VISITOR_UPLOADS = { name: 'visitor uploads', calls: 60, per: HOUR };
const FORM_LIMITS = { fields: 1000, fieldSize: 64 * 1024, fieldNestingDepth: 4, fieldArrayIndexLimit: 1000 };

interface Arrival {
  field: string;
  upload: Promise<Upload>;
}

/** The form parser gives a broken form or connection no type of its own. Faults of storage are told apart by the caller. */
function refusalOf(error: unknown, maxFiles: number): AppError {
  if (error instanceof MulterError && error.code === 'LIMIT_FILE_COUNT') {
    return invalid({ file: problem(FILE_PROBLEMS.tooMany, { max: maxFiles }) });
  }
  const { message, field } = error as MulterError;
  return new AppError('request.malformed', { values: { cause: field ? `${field}: ${message}` : message } });
}

@Injectable()
class UploadInterceptor implements NestInterceptor {
  constructor(
    private readonly intake: Intake,
    private readonly limits: RateLimits,
    private readonly log: Log,
  ) {}

  async intercept(context: ExecutionContext, next: CallHandler): Promise<Observable<unknown>> {
    const [request, response] = context.getArgs<[Request, Response]>();
    if (!request.is('multipart')) return next.handle();
    const kind = Reflect.getMetadata(KIND, context.getHandler()) as MediaKind;
    const arrivals: Arrival[] = [];
    try {
      await this.admit(request, response.locals.actor as Actor, kind);
      await this.readForm(request, response, kind, arrivals);
      return of(await lastValueFrom(next.handle()));
    } finally {
      await Promise.all(arrivals.map((arrival) => this.release(arrival)));
    }
  }

  /** Refuses what can be refused before a byte is stored. */
  private async admit(request: Request, actor: Actor, { holds, maxFiles = 1 }: MediaKind): Promise<void> {
    if (Number(request.get('Content-Length')) > MAX_BYTES[holds] * maxFiles + MAX_JSON_BYTES)
      throw tooLarge(MAX_BYTES[holds]);
    if (actor.kind === 'visitor') await this.limits.count(VISITOR_UPLOADS, networkOf(actor.ip));
  }

  /** Streams each file to storage, and puts its `Upload` into the body beside the other fields. */
  private async readForm(
    request: Request,
    response: Response,
    kind: MediaKind,
    arrivals: Arrival[],
  ): Promise<void> {
    const { maxFiles = 1 } = kind;
    let failure: unknown;
    const storage: StorageEngine = {
      _handleFile: (_request, { fieldname: field, originalname, stream }, done) => {
        // The parser stalls on a destroyed stream, and takes its errors for the sender's.
        const upload = this.intake.receive(
          kind,
          originalname,
          stream.iterator({ destroyOnReturn: false }),
          field,
        );
        arrivals.push({ field, upload });
        upload.then(
          () => done(null, {}),
          (error: unknown) => {
            if (!stream.errored) failure ??= error;
            // Left unread, it would hold up the next file, for which the parser waits before it reports anything.
            stream.resume();
            done(error);
          },
        );
      },
      _removeFile: (_request, _file, done) => done(null),
    };
    const parse = multer({
      storage,
      defParamCharset: 'utf8',
      limits: { ...FORM_LIMITS, files: maxFiles },
    }).any();
    await promisify(parse)(request, response).catch((error: unknown) => {
      throw failure ?? refusalOf(error, maxFiles);
    });
    const body = request.body as Record<string, unknown>;
    for (const { field, upload } of arrivals)
      body[field] = body[field] ? [body[field], await upload].flat() : await upload;
    request.body = { ...body };
  }

  private async release({ upload }: Arrival): Promise<void> {
    const received = await upload.catch(() => undefined);
    if (!received) return;
    await this.intake
      .release(received)
      .catch((error: unknown) => this.log.failure('an unused upload was left in storage', error));
  }
}

/**
 * Lets a route take a multipart body, as well as JSON. Its DTO declares the files with `FileField` or `FilesField`,
 * and its module imports `MediaModule`.
 */
export function Uploads(kind: MediaKind): MethodDecorator {
  return applyDecorators(
    SetMetadata(KIND, kind),
    UseInterceptors(UploadInterceptor),
    ApiConsumes('multipart/form-data'),
  );
}
