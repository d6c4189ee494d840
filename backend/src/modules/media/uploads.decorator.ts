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
import multer, { type MulterError, type StorageEngine } from 'multer';
import { lastValueFrom, of, type Observable } from 'rxjs';
import type { Actor } from '../../common/access';
import { networkOf, RateLimits } from '../../common/attempts';
import { HOUR } from '../../common/clock';
import { AppError, invalid } from '../../common/errors';
import { Log } from '../../common/http';
import { Intake, MAX_BYTES, tooLarge } from './intake';
import type { MediaKind } from './media-kind';
import type { Upload } from './upload';

const KIND = Symbol('media kind');
const VISITOR_UPLOADS = { name: 'visitor uploads', calls: 60, per: HOUR };
const FORM_LIMITS = {
  files: 1,
  fields: 1000,
  fieldSize: 64 * 1024,
  fieldNestingDepth: 4,
  fieldArrayIndexLimit: 1000,
};

/** The form parser gives a broken form or connection no type of its own. */
function refusalOf(error: unknown): AppError {
  const { code, message, field } = error as MulterError;
  if (code === 'LIMIT_FILE_COUNT') return invalid({ file: FILE_PROBLEMS.tooMany });
  return new AppError('request.malformed', { values: { cause: field ? `${field}: ${message}` : message } });
}

/** A request's file, from the moment that its first byte comes. */
interface Arrival {
  field?: string;
  upload?: Promise<Upload>;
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
    const arrival: Arrival = {};
    try {
      await this.admit(request, response.locals.actor as Actor, kind);
      await this.readForm(request, response, kind, arrival);
      return of(await lastValueFrom(next.handle()));
    } finally {
      await this.release(arrival);
    }
  }

  /** Refuses what can be refused before a byte is stored. */
  private async admit(request: Request, actor: Actor, { holds }: MediaKind): Promise<void> {
    if (Number(request.get('Content-Length')) > MAX_BYTES[holds] + MAX_JSON_BYTES)
      throw tooLarge(MAX_BYTES[holds]);
    if (actor.kind === 'visitor') await this.limits.count(VISITOR_UPLOADS, networkOf(actor.ip));
  }

  /** Streams the file to storage, and puts its `Upload` into the body beside the other fields. */
  private async readForm(
    request: Request,
    response: Response,
    kind: MediaKind,
    arrival: Arrival,
  ): Promise<void> {
    // A refusal of ours or a fault of storage, which must not be reported as a broken form.
    let failure: unknown;
    const storage: StorageEngine = {
      _handleFile: (_request, { fieldname, originalname, stream }, done) => {
        // The parser would take the stream's destruction for the sender's fault.
        const content = stream.iterator({ destroyOnReturn: false });
        arrival.field = fieldname;
        arrival.upload = this.intake.receive(kind, originalname, content, fieldname);
        arrival.upload.then(
          () => done(null, {}),
          (error: unknown) => {
            if (!stream.errored) failure = error;
            done(error);
          },
        );
      },
      _removeFile: (_request, _file, done) => done(null),
    };
    const parse = multer({ storage, defParamCharset: 'utf8', limits: FORM_LIMITS }).any();
    await promisify(parse)(request, response).catch((error: unknown) => {
      throw failure ?? refusalOf(error);
    });
    request.body = {
      ...(request.body as object),
      ...(arrival.field && { [arrival.field]: await arrival.upload }),
    };
  }

  private async release({ upload }: Arrival): Promise<void> {
    const received = await upload?.catch(() => undefined);
    if (!received) return;
    await this.intake
      .release(received)
      .catch((error: unknown) => this.log.failure('an unused upload was left in storage', error));
  }
}

/**
 * Lets a route take a multipart body with one file, as well as JSON. Its DTO declares the file with `FileField`,
 * and its module imports `MediaModule`.
 */
export function Uploads(kind: MediaKind): MethodDecorator {
  return applyDecorators(
    SetMetadata(KIND, kind),
    UseInterceptors(UploadInterceptor),
    ApiConsumes('multipart/form-data'),
  );
}
