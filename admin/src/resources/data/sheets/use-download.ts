import { parse } from 'content-disposition';
import { request } from '../../../api/http';
import { useRecordAction } from '../../../hooks/use-record-action';

async function save(url: string): Promise<void> {
  const { json, headers } = await request(url, { responseType: 'blob' });
  const link = document.createElement('a');
  link.href = URL.createObjectURL(json as Blob);
  link.download = parse(headers.get('Content-Disposition') ?? '').parameters.filename ?? '';
  link.click();
  // The browser reads the blob some time after the click.
  setTimeout(() => URL.revokeObjectURL(link.href), 60_000);
}

/** Fetches a file and saves it. Unlike a plain link, it can show that it is waiting, and why it failed. */
export function useDownload(): { download: (url: string) => void; pending: boolean } {
  const { run, pending } = useRecordAction(save, { refresh: false });
  return { download: run, pending };
}
