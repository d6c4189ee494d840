import { Global, Module } from '@nestjs/common';
import { Config } from '../../config';
import { openStorage } from './open-storage';
import { Storage } from './storage';

@Global()
@Module({
  providers: [{ provide: Storage, useFactory: openStorage, inject: [Config] }],
  exports: [Storage],
})
export class StorageModule {}
