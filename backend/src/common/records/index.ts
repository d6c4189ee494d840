export type { Changes } from './audit';
export {
  analyze,
  inBatches,
  insertAll,
  loadAll,
  planInsert,
  planUpdate,
  updateAll,
  type PlannedUpdate,
} from './bulk';
export { Database } from './database';
export { Described } from './described';
export { LoginHolder } from './login-holder.entity';
export { InstantColumn, RecordEntity, RevisionedEntity, SearchColumn, withValues } from './record.entity';
export { allOf, empty, join, literal, NOW, raw, sql, type Sql } from './sql';
export type { Statements } from './statements';
export type { Tx } from './tx';
