// Tests of whole installations. They need Debian's PostgreSQL, SeaweedFS's `weed`, and the right to mount a tmpfs.
module.exports = {
  ...require('./jest.config'),
  displayName: 'system',
  testMatch: ['<rootDir>/test/system/*.system.ts'],
  testTimeout: 300_000,
  maxWorkers: 1,
};
