import { Column, PrimaryGeneratedColumn } from 'typeorm';

export const InstantColumn = (options: { nullable?: boolean } = {}): PropertyDecorator =>
  Column({ type: 'timestamptz', precision: 3, ...options });

/** For `search_text`, which `Tx` fills in from the entity's `search` description. */
export const SearchColumn = (): PropertyDecorator => Column('text', { select: false });

/** Entities hold plain ids and no relations. A property's initial value is its default. */
export abstract class RecordEntity {
  @PrimaryGeneratedColumn('identity', { type: 'integer', generatedIdentity: 'BY DEFAULT' })
  id: number;

  @InstantColumn()
  created_at: Date;
}

export abstract class RevisionedEntity extends RecordEntity {
  @Column('integer')
  revision: number = 1;
}

/** Sets the values that are given, and leaves the record's own where a value is undefined. */
export function withValues<T extends object>(record: T, values: Partial<T>): T {
  for (const field in values) if (values[field] !== undefined) record[field] = values[field];
  return record;
}
