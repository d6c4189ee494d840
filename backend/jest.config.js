module.exports = {
  displayName: 'backend',
  preset: '../jest.preset.js',
  globalSetup: '<rootDir>/test/global-setup.js',
  setupFiles: ['reflect-metadata'],
  // A worker thread runs outside Jest, so it needs the compiled file.
  moduleNameMapper: {
    '^\\./engine-thread$': '<rootDir>/../dist/backend/src/database/embedded/engine-thread.js',
    '^\\./spreadsheet-thread$': '<rootDir>/../dist/backend/src/common/spreadsheets/spreadsheet-thread.js',
  },
};
