export { installJobTables } from './boss';
export { Jobs } from './jobs';
export { JobsModule } from './jobs.module';
export { Queue } from './queue';
export { countJobs, readWaitingJobs, replaceJobs } from './stored-jobs';
