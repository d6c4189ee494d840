import { Injectable } from '@nestjs/common';
import { SYSTEM } from '../access';
import { MINUTE } from '../clock';
import { Jobs, Queue } from '../jobs';
import { Database, type Tx } from '../records';
import { areFilesHeld } from './file-hold';
import { Storage } from './storage';

/** One at a time, since the check for a hold takes a lock that another check would mistake for one. */
const DISCARDED_FILES = new Queue<{ key: string }>('discarded-files', { concurrency: 1 });

/** The way to delete a file that a record referred to. `Storage.delete` is for files that no record ever named. */
@Injectable()
export class FileDisposal {
  constructor(
    private readonly db: Database,
    private readonly jobs: Jobs,
    private readonly storage: Storage,
  ) {
    jobs.work(DISCARDED_FILES, ({ key }) => this.deleteUnlessHeld(key));
  }

  /** The file goes just after the commit, or else after the backup under way, which may hold the record. */
  discard(tx: Tx, key: string): Promise<void> {
    return this.jobs.enqueue(tx, DISCARDED_FILES, { key });
  }

  private async deleteUnlessHeld(key: string): Promise<void> {
    const isPutOff = await this.db.transaction(SYSTEM, async (tx) => {
      if (!(await areFilesHeld(tx))) return false;
      await this.jobs.enqueue(
        tx,
        DISCARDED_FILES,
        { key },
        { runAt: new Date(tx.now.getTime() + 5 * MINUTE) },
      );
      return true;
    });
    if (!isPutOff) await this.storage.delete(key);
  }
}
