import { join } from 'node:path';
import type { Config } from '../../config';
import { DiskStorage } from './disk-storage';
import type { Storage } from './storage';

export async function openStorage({ s3, dataDir }: Pick<Config, 's3' | 'dataDir'>): Promise<Storage> {
  if (s3) {
    // The S3 client is slow to load, and most installations never need it.
    const { S3Storage } = await import('./s3-storage');
    const bucket = new S3Storage(s3);
    await bucket.assertReachable();
    return bucket;
  }
  const storage = new DiskStorage(join(dataDir, 'files'));
  await storage.tidy();
  return storage;
}
