export { type EmbeddedDatabase, openEmbeddedDatabase } from './embedded-database';
export { hasEmbeddedDatabase, removeEmbeddedDatabase, replaceEmbeddedDatabase } from './folder';
