export { type ByteRange, Storage } from './storage';
export { StorageModule } from './storage.module';
