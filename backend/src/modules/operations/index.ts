export { backUpBeforeMigration } from './backup/automatic-backups';
export { Backups } from './backup/backups.service';
export { assertReplaceable, DATA_EXISTS, loadBackup } from './backup/load-backup';
export { verifyBackup } from './backup/verify-backup';
export { writeBackup } from './backup/write-backup';
export { OperationsModule } from './operations.module';
