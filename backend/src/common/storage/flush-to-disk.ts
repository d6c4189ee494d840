import { open } from 'node:fs/promises';

/** Makes a file's content, or a folder's list of names, survive a power cut. */
export async function flushToDisk(path: string): Promise<void> {
  const handle = await open(path, 'r');
  try {
    await handle.sync();
  } catch (error) {
    // Windows flushes neither folders nor files opened for reading.
    if (process.platform !== 'win32') throw error;
  } finally {
    await handle.close();
  }
}
