// Preloaded into a server and its threads: adds a byte to the file FSYNC_RECORD for each fsync that really happens.
const fs = require('node:fs');

const { fsyncSync } = fs;
fs.fsyncSync = (descriptor) => {
  fsyncSync(descriptor);
  fs.appendFileSync(process.env.FSYNC_RECORD, '.');
};
