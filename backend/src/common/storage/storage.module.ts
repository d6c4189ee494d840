import { Global, Module } from '@nestjs/common';
import { Config } from '../../config';
import { FileDisposal } from './file-disposal';
import { openStorage } from './open-storage';
import { Storage } from './storage';

@Global()
@Module({
  providers: [{ provide: Storage, useFactory: openStorage, inject: [Config] }, FileDisposal],
  exports: [Storage, FileDisposal],
})
export class StorageModule {}
