module.exports = { displayName: 'website', preset: '../jest.preset.js' };
