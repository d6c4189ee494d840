import { once } from 'node:events';
import { Worker } from 'node:worker_threads';
import { SHEET_LIMITS } from '@app/contract';
import pLimit from 'p-limit';
import { MINUTE } from '../clock';
import { AppError } from '../errors';
import { FILE_PROBLEMS, FileProblem } from './files/file-problems';
import type { Table, TableRequest } from './files/read-table';
import type { WrittenSheet } from './files/write-workbook';
import type { Answer, Task } from './spreadsheet-thread';

const MAX_HEAP_MB = 2048;
const MAX_TIME = 3 * MINUTE;

const inTurn = pLimit(1);

/** The libraries block for seconds and hold a whole file in memory. So each file gets a thread, with bounded memory and time. */
async function run(task: Task, tooLarge: Error): Promise<Table | Uint8Array> {
  const worker = new Worker(require.resolve('./spreadsheet-thread'), {
    workerData: task,
    resourceLimits: { maxOldGenerationSizeMb: MAX_HEAP_MB },
  });
  try {
    const [answer] = (await once(worker, 'message', { signal: AbortSignal.timeout(MAX_TIME) })) as [Answer];
    if ('problem' in answer) throw new FileProblem(answer.problem, {}, answer.row);
    return answer.result;
  } catch (error) {
    const { code } = error as { code?: string };
    throw code === 'ERR_WORKER_OUT_OF_MEMORY' || code === 'ABORT_ERR' ? tooLarge : error;
  } finally {
    await worker.terminate();
  }
}

export function readTableInThread(read: TableRequest): Promise<Table> {
  return inTurn(run, { read }, new FileProblem(FILE_PROBLEMS.tooLarge)) as Promise<Table>;
}

export function writeWorkbookInThread(write: WrittenSheet[]): Promise<Uint8Array> {
  const tooLarge = new AppError('export.too_large', { values: { max: SHEET_LIMITS.rows } });
  return inTurn(run, { write }, tooLarge) as Promise<Uint8Array>;
}
