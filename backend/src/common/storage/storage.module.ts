import { Global, Module } from '@nestjs/common';
import { Config } from '../../config';
import { JobsModule } from '../jobs';
import { FileDisposal } from './file-disposal';
import { openStorage } from './open-storage';
import { Storage } from './storage';

@Global()
@Module({
  imports: [JobsModule],
  providers: [{ provide: Storage, useFactory: openStorage, inject: [Config] }, FileDisposal],
  exports: [Storage, FileDisposal],
})
export class StorageModule {}
