import { Injectable } from '@nestjs/common';
import { DAY } from '../clock';
import { Jobs, Queue } from '../jobs';
import type { Tx } from '../records';
import { Storage } from './storage';

const DISCARDED_FILES = new Queue<{ key: string }>('discarded-files');

/** The way to delete a file that a record referred to. `Storage.delete` is for files that no record ever named. */
@Injectable()
export class FileDisposal {
  constructor(
    private readonly jobs: Jobs,
    storage: Storage,
  ) {
    jobs.work(DISCARDED_FILES, ({ key }) => storage.delete(key));
  }

  /** The file goes a day after the commit, because a backup under way may hold the record and still need it. */
  discard(tx: Tx, key: string): Promise<void> {
    return this.jobs.enqueue(tx, DISCARDED_FILES, { key }, { runAt: new Date(tx.now.getTime() + DAY) });
  }
}
