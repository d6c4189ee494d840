import type { Permission } from '@app/contract';
import type { Type } from '@nestjs/common';
import type { RevisionedEntity } from '../../records';
import type { Sheet } from '../define-sheet';
import type { ImportPlan } from './import-plan';

export interface ImportDescription {
  /** Its columns with `aliases` are imported. */
  sheet: Sheet;
  entity: Type<RevisionedEntity>;
  /** The form's rules, with every field optional. A column that it does not declare is taken as it was read. */
  rules: Type<object>;
  /** The header must have one column of each group. */
  needed: string[][];
  /** The fields without which a row cannot become a new record. */
  required: string[];
  permissions: { add: Permission; change: Permission };
}

/** A row whose cells have passed the form's rules. An empty cell gives no field. */
export interface ImportRow<Fields> {
  number: number;
  fields: Partial<Fields>;
}

/** One resource's import. */
export interface Import<Fields, T extends RevisionedEntity> {
  description: ImportDescription;
  /** Matches the rows with stored records, and tells the plan what becomes of each. It writes nothing. */
  plan(rows: ImportRow<Fields>[], plan: ImportPlan<Fields, T>): Promise<void>;
}
