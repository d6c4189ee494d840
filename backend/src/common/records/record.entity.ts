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
