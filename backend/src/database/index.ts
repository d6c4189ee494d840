export { connect, poolOf } from './connect';
export { DatabaseModule } from './database.module';
export { hasEmbeddedDatabase, removeEmbeddedDatabase, replaceEmbeddedDatabase } from './embedded';
export {
  assertUsable,
  changeSchema,
  checkedMigrations,
  isFromNewerVersion,
  MIGRATIONS_TABLE,
  runMigrations,
  SCHEMA_LOCK,
} from './migrate';
