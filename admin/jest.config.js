module.exports = { displayName: 'admin', preset: '../jest.preset.js' };
