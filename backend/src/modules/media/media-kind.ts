import type { Permission } from '@app/contract';
import type { CustomerIdentity } from '../../common/access';

/** One use of uploads, such as product pictures. Its owner says who may read them, through `Media.allow`. */
export interface MediaKind {
  /** The first part of each file's path. */
  folder: string;
  /**
   * - `picture`: only pictures, stored upright and without their metadata.
   * - `attachment`: anything. Pictures are treated as above, and videos play in the page.
   * - `download`: anything, kept byte for byte and only ever offered for saving.
   */
  holds: 'picture' | 'attachment' | 'download';
}

/** Someone who asks for a file. Logins are looked up only when a rule asks for them. */
export interface Reading {
  path: string;
  /** They came by a link from `Media.sign` that is still good. */
  signed: boolean;
  isStaffWith(permission: Permission): Promise<boolean>;
  customer(): Promise<CustomerIdentity | undefined>;
}

export type ReadRule = (reading: Reading) => boolean | Promise<boolean>;
