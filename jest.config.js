module.exports = {
  projects: ['backend', 'openapi', 'admin', 'website'].map(
    (project) => `<rootDir>/${project}/jest.config.js`,
  ),
  testTimeout: 60_000,
  // Jest would leave one core idle, which on two cores doubles the run.
  maxWorkers: Math.min(require('node:os').availableParallelism(), 6),
  workerIdleMemoryLimit: '2GB',
};
