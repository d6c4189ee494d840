import { itOnPostgres, useTestApp } from '../../../test/test-app';
import { SYSTEM } from '../access';
import { HOUR } from '../clock';
import { Jobs } from '../jobs';
import { FileDisposal, holdingFiles, Storage } from '.';

const app = useTestApp({ env: { BACKUP_KEEP: '0' } });

async function discard(key: string) {
  await app.app.get(Storage).put(key, Buffer.from('x'));
  await app.db.transaction(SYSTEM, (tx) => app.app.get(FileDisposal).discard(tx, key));
}

async function survivesJobs(key: string) {
  app.clock.advance(HOUR);
  await app.app.get(Jobs).runDue();
  return (await app.app.get(Storage).size(key)) !== undefined;
}

describe('a discarded file', () => {
  it('outlasts a backup under way, and no longer', async () => {
    await holdingFiles(app.db.client, async () => {
      await discard('held');
      expect(await survivesJobs('held')).toBe(true);
    });
    expect(await survivesJobs('held')).toBe(false);
  });

  itOnPostgres('outlasts a backup in another process', async () => {
    // A fresh copy of the module knows nothing of this process's holds.
    let elsewhere: typeof holdingFiles;
    jest.isolateModules(() => (elsewhere = jest.requireActual('./file-hold').holdingFiles));
    await elsewhere(app.db.client, async () => {
      await discard('held-elsewhere');
      expect(await survivesJobs('held-elsewhere')).toBe(true);
    });
    expect(await survivesJobs('held-elsewhere')).toBe(false);
  });
});
