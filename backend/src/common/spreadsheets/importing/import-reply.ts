import { JSON_LINES, type ImportProgress } from '@app/contract';
import type { Response } from 'express';
import { AppError } from '../../errors';
import { localeOf, Reply } from '../../http';
import type { ImportReportDto } from './import.dto';

/** In milliseconds. */
const PROGRESS_EVERY = 150;

/** The report as plain JSON or, for a caller who accepts JSON lines, after lines of progress. */
export class ImportReply extends Reply {
  constructor(
    private readonly run: (onProgress: (progress: ImportProgress) => void) => Promise<ImportReportDto>,
  ) {
    super();
  }

  async send(response: Response): Promise<void> {
    if (response.req.accepts('json', JSON_LINES) !== JSON_LINES) {
      response.json(await this.run(() => undefined));
      return;
    }
    const line = (value: object): void => {
      // The second header tells nginx to pass each line on as it comes.
      if (!response.headersSent) response.set({ 'Content-Type': JSON_LINES, 'X-Accel-Buffering': 'no' });
      response.write(`${JSON.stringify(value)}\n`);
    };
    let last = { stage: '', at: 0 };
    try {
      const report = await this.run((progress) => {
        if (progress.stage === last.stage && performance.now() < last.at + PROGRESS_EVERY) return;
        last = { stage: progress.stage, at: performance.now() };
        line(progress);
      });
      line({ statusCode: 200, ...report });
    } catch (error) {
      if (!(error instanceof AppError) || !response.headersSent) throw error;
      const { status, code, wording, details } = error;
      line({ statusCode: status, code, message: wording[localeOf(response.req)], ...details.extra });
    }
    response.end();
  }
}
