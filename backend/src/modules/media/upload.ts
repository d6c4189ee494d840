import { FILE_PROBLEMS } from '@app/contract';
import { Field, type Rule } from '../../common/fields';
import type { MediaFile } from './media-file';

/** A file that is in storage but belongs to no record yet. Unless `Media.keep` commits it, it goes with the request. */
export class Upload {
  /** Set by `Media.keep`. */
  claimed = false;

  constructor(readonly file: MediaFile) {}

  /** What makes two uploads the same to `Idempotency-Key`. */
  toJSON(): string[] {
    return [this.file.name, this.file.sha256];
  }
}

const upload: Rule = {
  schema: { type: 'string', format: 'binary' },
  check: (value) => (value instanceof Upload ? undefined : FILE_PROBLEMS.notFile),
};

type Options = Parameters<typeof Field>[1];

/** A field of type `Upload`, in the body of a route with `@Uploads`. */
export const FileField = (options?: Options): PropertyDecorator => Field(upload, options);
