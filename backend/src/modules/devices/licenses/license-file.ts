import { applyDecorators } from '@nestjs/common';
import { ApiOkResponse, ApiOperation } from '@nestjs/swagger';
import { create as attachment } from 'content-disposition';
import type { Response } from 'express';
import { Reply } from '../../../common/http';

const TYPE = 'application/octet-stream';

/** The licence and nothing else, so that a machine reads the file as it reads the `license` field. */
export class LicenseFile extends Reply {
  constructor(
    private readonly serial: string,
    private readonly license: string,
  ) {
    super();
  }

  send(response: Response): void {
    const name = `${this.serial.replace(/[^\p{L}\p{N}_-]/gu, '_')}.lic`;
    response.set({
      'Content-Type': TYPE,
      'Content-Disposition': attachment(name),
      'Cache-Control': 'no-store',
    });
    response.end(this.license);
  }
}

export function ReturnsLicenseFile(summary: string, description?: string): MethodDecorator {
  return applyDecorators(
    ApiOperation({ summary, description }),
    ApiOkResponse({
      description: 'The licence, as a file.',
      content: { [TYPE]: { schema: { type: 'string', format: 'binary' } } },
    }),
  );
}
