import { type DynamicModule, Module } from '@nestjs/common';
import { TypeOrmModule } from '@nestjs/typeorm';
import type { DataSource, DataSourceOptions } from 'typeorm';
import { Config } from '../config';
import { connect } from './connect';
import { type BeforeMigration, migrate } from './migrate';

async function open(
  options: DataSourceOptions | undefined,
  beforeMigration: BeforeMigration,
): Promise<DataSource> {
  const { entities, config } = options as DataSourceOptions & { config: Config };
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
@Module({})
export class DatabaseModule {
  static with(beforeMigration: BeforeMigration): DynamicModule {
    const orm = TypeOrmModule.forRootAsync({
      inject: [Config],
      useFactory: (config: Config) => ({
        type: 'postgres',
        autoLoadEntities: true,
        toRetry: () => false,
        config,
      }),
      dataSourceFactory: (options) => open(options, beforeMigration),
    });
    return { module: DatabaseModule, imports: [orm] };
  }
}
