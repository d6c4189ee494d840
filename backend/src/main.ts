#!/usr/bin/env node
import { existsSync } from 'node:fs';
import { resolve } from 'node:path';
import { Command } from 'commander';
import { OperatorError } from './config/operator-error';
import { VERSION } from './config/version';

// Each command loads its own code, so that asking for help does not load a server.
const program = new Command('beamdesk')
  .description('Website, after-sales desk, customer portal and device licensing.')
  .version(VERSION)
  .showHelpAfterError()
  .addHelpText(
    'after',
    '\nSettings such as PORT, DATA_DIR and DATABASE_URL come from the environment or from .env.',
  )
  .hook('preAction', () => {
    if (existsSync('.env')) process.loadEnvFile();
  });

program
  .command('start')
  .description('migrate the database and serve the site, the admin and the API')
  .action(async () => (await import('./commands/start')).start(process.env));

program
  .command('demo')
  .description('serve sample data from ./demo-data, whatever database and storage are configured')
  .action(async () => (await import('./commands/demo')).demo(process.env));

program
  .command('backup')
  .description('write the database, the files and the keys to one archive; the server may be running')
  .argument('<file>', 'a new file, such as beamdesk.tar')
  .action(async (file: string) => (await import('./commands/backup')).backup(process.env, resolve(file)));

program
  .command('restore')
  .description('verify an archive, then load it into the configured database and storage')
  .argument('<file>', 'an archive from `backup`, or an automatic backup')
  .option('--overwrite', 'replace the data that is there', false)
  .action(async (file: string, { overwrite }: { overwrite: boolean }) =>
    (await import('./commands/restore')).restore(process.env, resolve(file), overwrite),
  );

program
  .command('reset-password')
  .description('give a member of staff a new random password, and print it')
  .argument('<username>')
  .option('--clear-two-step', 'also switch off their two-step login, as after a lost phone', false)
  .action(async (username: string, { clearTwoStep }: { clearTwoStep: boolean }) =>
    (await import('./commands/reset-password')).resetPassword(process.env, { username, clearTwoStep }),
  );

program.parseAsync().then(
  () => process.exit(0),
  (error: unknown) => {
    // The system's own messages name the cause and the path: a full disk, a missing folder, no permission.
    const speaksForItself = error instanceof OperatorError || (error instanceof Error && 'syscall' in error);
    console.error(speaksForItself ? error.message : error);
    process.exit(1);
  },
);
