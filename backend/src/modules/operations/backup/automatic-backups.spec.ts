import { readdirSync, readFileSync, statSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { useTestApp } from '../../../../test/test-app';
import { DAY } from '../../../common/clock';
import { Jobs } from '../../../common/jobs';
import { Storage } from '../../../common/storage';
import { verifyBackup } from './verify-backup';

const app = useTestApp({ env: { BACKUP_KEEP: '2' } });

it('backs up daily, copies a file once, and keeps the newest backups with the files they need', async () => {
  const storage = app.app.get(Storage);
  const folder = join(app.scratch.env.DATA_DIR, 'backups');
  const copyOf = (name: string) => join(folder, 'files/media', `${name}.gz`);
  const copies = () => readdirSync(join(folder, 'files/media')).sort();
  const nextDay = async () => {
    app.clock.advance(DAY);
    await app.app.get(Jobs).runDue();
    return readdirSync(folder)
      .filter((name) => name.startsWith('daily-'))
      .sort();
  };

  for (const key of ['media/kept', 'media/dropped', 'cache/resized'])
    await storage.put(key, Buffer.from(key));
  const [first] = await nextDay();
  const { ino } = statSync(copyOf('kept'));
  expect(readdirSync(join(folder, 'files'))).not.toContain('cache');
  writeFileSync(join(folder, 'by-hand.tar'), 'the operator’s own');

  await storage.delete('media/dropped');
  await storage.put('media/new', Buffer.from('new'));
  expect(await nextDay()).toEqual([first, expect.any(String)]);
  expect(copies()).toEqual(['dropped.gz', 'kept.gz', 'new.gz']);
  await verifyBackup(join(folder, first));

  const latest = await nextDay();
  expect(latest).toHaveLength(2);
  expect(latest).not.toContain(first);
  expect(copies()).toEqual(['kept.gz', 'new.gz']);
  expect(statSync(copyOf('kept')).ino).toBe(ino);
  expect(readdirSync(folder)).toContain('by-hand.tar');

  writeFileSync(copyOf('kept'), readFileSync(copyOf('kept'), 'latin1').replace('media', 'MEDIA'), 'latin1');
  await expect(verifyBackup(join(folder, latest[1]))).rejects.toThrow('media/kept beside it is damaged');
});
