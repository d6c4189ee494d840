import { Global, Module } from '@nestjs/common';
import { APP_FILTER, APP_GUARD, APP_PIPE } from '@nestjs/core';
import { AccessGuard, Credentials } from './access';
import { Attempts, RateLimits } from './attempts';
import { Clock } from './clock';
import { Secrets } from './crypto';
import { ErrorFilter } from './errors';
import { InputPipe } from './fields';
import { Log, Pages } from './http';
import { Reader, Writer } from './listing';
import { Database } from './records';

const SHARED = [Attempts, Clock, Credentials, Database, Log, Pages, RateLimits, Reader, Secrets, Writer];

@Global()
@Module({
  providers: [
    ...SHARED,
    { provide: APP_GUARD, useClass: AccessGuard },
    { provide: APP_PIPE, useClass: InputPipe },
    { provide: APP_FILTER, useClass: ErrorFilter },
  ],
  exports: SHARED,
})
export class CommonModule {}
