import { Injectable } from '@nestjs/common';
import { DataSource } from 'typeorm';
import { Clock } from '../../../common/clock';
import { Log } from '../../../common/http';
import { Jobs } from '../../../common/jobs';
import { Storage } from '../../../common/storage';
import { Config } from '../../../config';
import { backUpAndRotate } from './automatic-backups';
import { type BackupSubject, writeBackup } from './write-backup';

/** Backups made by the running server. */
@Injectable()
export class Backups {
  constructor(
    private readonly source: DataSource,
    private readonly storage: Storage,
    private readonly config: Config,
    private readonly clock: Clock,
    jobs: Jobs,
    log: Log,
  ) {
    if (config.backups.keep === 0) return;
    jobs.schedule('daily-backup', '30 2 * * *', async () => {
      log.info('backup written', { file: await backUpAndRotate(this.subject(), 'daily') });
    });
  }

  writeTo(file: string): Promise<void> {
    return writeBackup(this.subject(), file);
  }

  private subject(): BackupSubject {
    return { source: this.source, storage: this.storage, config: this.config, now: this.clock.now() };
  }
}
