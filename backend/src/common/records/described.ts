import type { Type } from '@nestjs/common';
import type { Searchable } from '../search';

export interface Description<T> {
  /** The record's path in the API. Staff's writes to it go into the audit log under this name. */
  resource?: string;
  /** Columns whose values the audit log masks. */
  secret?: readonly (keyof T)[];
  /** Columns that are bookkeeping, which the audit log leaves out. */
  unaudited?: readonly (keyof T)[];
  search?: (record: T) => Searchable;
}

const descriptions = new Map<unknown, unknown>();

/** Says how `Tx` audits an entity and keeps it searchable. */
export function Described<T>(description: Description<T>): (entity: Type<T>) => void {
  return (entity) => void descriptions.set(entity, description);
}

export function descriptionOf<T extends object>(record: T): Description<T> {
  return descriptions.get(record.constructor) ?? {};
}
