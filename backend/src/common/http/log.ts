import { Injectable, type LoggerService } from '@nestjs/common';
import pino, { type Logger } from 'pino';
import { Config } from '../../config';

type Facts = Record<string, unknown>;

/** JSON lines on standard output. Nest's own messages come through here too. */
@Injectable()
export class Log implements LoggerService {
  private readonly lines: Logger;

  constructor(config: Config) {
    const output =
      config.logLevel === 'silent'
        ? undefined
        : pino.destination({ sync: false, minLength: 8192, periodicFlush: 200 });
    this.lines = pino(
      { level: config.logLevel, base: undefined, timestamp: pino.stdTimeFunctions.isoTime },
      output,
    );
  }

  info(message: string, facts: Facts = {}): void {
    this.lines.info(facts, message);
  }

  /** Keeps the code and stack alone: a database error also carries the statement's values, which may be secret. */
  failure(message: string, thrown: unknown, facts: Facts = {}): void {
    const { code, stack } = Object(thrown) as { code?: unknown; stack?: unknown };
    this.lines.error({ ...facts, code, stack: stack ?? String(thrown) }, message);
  }

  log(message: unknown): void {
    this.lines.debug(String(message));
  }

  warn(message: unknown): void {
    this.lines.warn(String(message));
  }

  error(message: unknown, stack?: unknown): void {
    this.lines.error({ stack }, String(message));
  }
}
