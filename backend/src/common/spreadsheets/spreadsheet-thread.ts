import { parentPort, workerData } from 'node:worker_threads';
import { clip, type Wording } from '@app/contract';
import { FILE_PROBLEMS, FileProblem } from './files/file-problems';
import type { Table, TableRequest } from './files/read-table';
import type { WrittenSheet } from './files/write-workbook';

export type Task = { read: TableRequest } | { write: WrittenSheet[] };
export type Answer = { result: Table | Uint8Array } | { problem: Wording; row: number | null };

async function answer(task: Task): Promise<Answer> {
  if ('write' in task)
    return { result: await (await import('./files/write-workbook')).writeWorkbook(task.write) };
  const { readTable } = await import('./files/read-table');
  try {
    return { result: await readTable(task.read) };
  } catch (error) {
    // The libraries throw errors of all kinds at a damaged file.
    const { problem, row } =
      error instanceof FileProblem
        ? error
        : new FileProblem(FILE_PROBLEMS.unreadable, { cause: clip((error as Error).message, 100) });
    return { problem, row };
  }
}

void answer(workerData as Task).then((reply) => parentPort?.postMessage(reply));
