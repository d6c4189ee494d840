const { jsc } = JSON.parse(require('node:fs').readFileSync(`${__dirname}/.swcrc`, 'utf8'));

/** Node loads these ES modules through `require`, but Jest can't, so they are compiled like our own files. */
const ES_MODULES = ['sql-template-tag', '@exodus/bytes'];

const swc = (options) => ['@swc/jest', { swcrc: false, jsc: { target: jsc.target, ...options } }];

module.exports = {
  testMatch: ['<rootDir>/**/*.spec.ts?(x)'],
  moduleFileExtensions: ['js', 'ts', 'tsx', 'json', 'cjs', 'mjs', 'node'],
  moduleNameMapper: { '^@app/contract$': `${__dirname}/openapi/src/index.ts` },
  transform: {
    '\\.tsx$': swc({
      parser: { syntax: 'typescript', tsx: true },
      transform: { react: { runtime: 'automatic' } },
    }),
    '\\.(ts|m?js)$': swc({ parser: jsc.parser, transform: jsc.transform }),
  },
  transformIgnorePatterns: [`/node_modules/(?!(${ES_MODULES.join('|')})/)`, `^${__dirname}/dist/`],
};
