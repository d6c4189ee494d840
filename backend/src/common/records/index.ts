export type { Changes } from './audit';
export { Database } from './database';
export { Described } from './described';
export { LoginHolder } from './login-holder.entity';
export { InstantColumn, RecordEntity, RevisionedEntity, SearchColumn } from './record.entity';
export { empty, join, literal, NOW, raw, sql, type Sql } from './sql';
export type { Statements } from './statements';
export type { Tx } from './tx';
