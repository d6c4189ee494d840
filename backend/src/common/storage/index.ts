export { DiskStorage } from './disk-storage';
export { FileDisposal } from './file-disposal';
export { holdingFiles } from './file-hold';
export { openStorage } from './open-storage';
export { type ByteRange, CACHE_FOLDER, isStorageKey, Storage, type StoredFile } from './storage';
export { StorageModule } from './storage.module';
export { removeAbandonedDrafts, writeWholeFile } from './write-whole-file';
