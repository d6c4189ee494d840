/** The entries of a backup, in the order in which they are written. */
export const ENTRY = {
  manifest: 'manifest.json.gz',
  /** Followed by `<table>/<batch>.json.gz`. */
  tables: 'tables/',
  sequences: 'sequences.json.gz',
  jobs: 'jobs.json.gz',
  /** Followed by the file's key. */
  files: 'files/',
  /** An automatic backup lists its files here, and keeps them in the file pool beside it. */
  pooledFiles: 'pooled-files.json.gz',
} as const;

export const FORMAT = 1;

export interface Manifest {
  format: number;
  version: string;
  createdAt: string;
  appSecret: string;
  /** Those that had run, oldest first. They rebuild the schema that the rows fit. */
  migrations: string[];
  tables: Table[];
}

export interface Table {
  name: string;
  columns: { name: string; isGenerated: boolean }[];
}

/** Rows in PostgreSQL's text form for a record, which is exact for every type and the same in every version. */
export interface Batch {
  table: string;
  rows: string[];
}

export interface Sequence {
  name: string;
  /** Null when it has never been used. */
  lastValue: string | null;
}
