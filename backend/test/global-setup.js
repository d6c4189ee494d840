// Compiles the backend, for the tests that run it as a process, and migrates the template that each test file copies.
const { execFileSync } = require('node:child_process');
const { createHash } = require('node:crypto');
const { existsSync, readdirSync, readFileSync, renameSync, rmSync } = require('node:fs');
const { join } = require('node:path');
const { onTestServer, scratchDatabase, TEST_SECRET } = require('./scratch-database');

const ROOT = join(__dirname, '../..');
const COMPILED = join(ROOT, 'dist/backend/src');
const TEMPLATES = join(ROOT, '.cache/test-templates');

/** Changes with anything that decides the schema, so a template lasts from one run to the next. */
function schemaVersion() {
  const hash = createHash('sha256');
  const { dependencies } = require('../../package.json');
  hash.update(dependencies['@electric-sql/pglite'] + dependencies['pg-boss']);
  for (const file of readdirSync(COMPILED, { recursive: true }).sort()) {
    if (/migrat.*\.js$/.test(file)) hash.update(readFileSync(join(COMPILED, file)));
  }
  return hash.digest('hex').slice(0, 16);
}

async function createSchema(env) {
  const { loadConfig } = require(join(COMPILED, 'config'));
  const { connect } = require(join(COMPILED, 'database/connect'));
  const { migrate } = require(join(COMPILED, 'database/migrate'));
  const config = loadConfig({ ...env, APP_SECRET: TEST_SECRET });
  const source = await connect(config);
  await migrate(source, config).finally(() => source.destroy());
}

async function embeddedTemplate(version) {
  const folder = join(TEMPLATES, version);
  if (!existsSync(folder)) {
    rmSync(TEMPLATES, { recursive: true, force: true });
    await createSchema({ DATA_DIR: `${folder}.draft` });
    renameSync(`${folder}.draft`, folder);
  }
  return folder;
}

async function serverTemplate(version) {
  const name = `beamdesk_template_${version}`;
  if ((await onTestServer(`SELECT 1 FROM pg_database WHERE datname = '${name}'`)).length === 0) {
    const draft = await scratchDatabase({ empty: true });
    try {
      await createSchema(draft.env);
      await onTestServer(
        `ALTER DATABASE ${new URL(draft.env.DATABASE_URL).pathname.slice(1)} RENAME TO ${name}`,
      );
    } finally {
      await draft.remove();
    }
  }
  return name;
}

module.exports = async () => {
  execFileSync(process.execPath, ['scripts/build-backend.mjs'], { cwd: ROOT, stdio: 'inherit' });
  if (process.env.TEST_DATABASE_URL)
    process.env.TEST_TEMPLATE_DATABASE = await serverTemplate(schemaVersion());
  else process.env.TEST_TEMPLATE_FOLDER = await embeddedTemplate(schemaVersion());
};
