import type { Readable } from 'node:stream';
import { paginateListObjectsV2, S3, S3ServiceException } from '@aws-sdk/client-s3';
import { Upload } from '@aws-sdk/lib-storage';
import { OperatorError, type S3Settings } from '../../config';
import { type ByteRange, checkedKey, isStorageKey, Storage, type StoredFile } from './storage';

export class S3Storage extends Storage {
  private readonly client: S3;
  private readonly bucket: string;

  constructor({ bucket, ...connection }: S3Settings) {
    super();
    this.bucket = bucket;
    this.client = new S3({
      ...connection,
      // Many S3-compatible services refuse the checksums that the client would otherwise add to every call.
      requestChecksumCalculation: 'WHEN_REQUIRED',
      responseChecksumValidation: 'WHEN_REQUIRED',
      // A slow download holds its socket, so the default of 50 would make other requests queue behind it.
      requestHandler: {
        connectionTimeout: 10_000,
        httpAgent: { maxSockets: Infinity },
        httpsAgent: { maxSockets: Infinity },
      },
    });
  }

  /** Finds a wrong setting now, and not at someone's first upload. */
  async assertReachable(): Promise<void> {
    await this.client
      .listObjectsV2({ Bucket: this.bucket, MaxKeys: 1 })
      .catch((error: NodeJS.ErrnoException) => {
        throw new OperatorError(
          `Cannot list the bucket in S3_BUCKET. Check the S3_ settings: ${error.message || error.code}`,
        );
      });
  }

  async put(key: string, content: Readable | Buffer): Promise<void> {
    await new Upload({ client: this.client, params: { ...this.address(key), Body: content } }).done();
  }

  async read(key: string, range?: ByteRange): Promise<Readable | undefined> {
    const object = await this.client
      .getObject({ ...this.address(key), Range: range && `bytes=${range.start}-${range.end}` })
      .catch(ignoreMissing);
    return object?.Body as Readable | undefined;
  }

  async size(key: string): Promise<number | undefined> {
    return (await this.client.headObject(this.address(key)).catch(ignoreMissing))?.ContentLength;
  }

  async delete(key: string): Promise<void> {
    await this.client.deleteObject(this.address(key));
  }

  async *list(folder?: string): AsyncIterable<StoredFile> {
    const input = { Bucket: this.bucket, Prefix: folder && `${checkedKey(folder)}/` };
    for await (const page of paginateListObjectsV2({ client: this.client }, input)) {
      for (const { Key: key = '', Size: size = 0 } of page.Contents ?? []) {
        if (isStorageKey(key)) yield { key, size };
      }
    }
  }

  private address(key: string): { Bucket: string; Key: string } {
    return { Bucket: this.bucket, Key: checkedKey(key) };
  }
}

function ignoreMissing(error: unknown): undefined {
  if (!(error instanceof S3ServiceException && ['NoSuchKey', 'NotFound'].includes(error.name))) throw error;
  return undefined;
}
