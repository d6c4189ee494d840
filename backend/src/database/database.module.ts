import { Module } from '@nestjs/common';
import { TypeOrmModule } from '@nestjs/typeorm';
import type { DataSource, DataSourceOptions } from 'typeorm';
import { Config } from '../config';
import { connect } from './connect';
import { type BeforeMigration, migrate } from './migrate';

/** The token under which a global module supplies a `BeforeMigration`. */
export const BEFORE_MIGRATION = Symbol('before a migration');

type Options = DataSourceOptions & { config: Config; beforeMigration: BeforeMigration };

async function open(options?: DataSourceOptions): Promise<DataSource> {
  const { entities, config, beforeMigration } = options as Options;
  const source = await connect(config, entities);
  try {
    await migrate(source, config, beforeMigration);
    return source;
  } catch (error) {
    await source.destroy();
    throw error;
  }
}

/** Opens and migrates the database. Each module adds its entities with `TypeOrmModule.forFeature`. */
@Module({
  imports: [
    TypeOrmModule.forRootAsync({
      inject: [Config, { token: BEFORE_MIGRATION, optional: true }],
      useFactory: (config: Config, beforeMigration: BeforeMigration) => ({
        type: 'postgres',
        autoLoadEntities: true,
        toRetry: () => false,
        config,
        beforeMigration,
      }),
      dataSourceFactory: open,
    }),
  ],
})
export class DatabaseModule {}
