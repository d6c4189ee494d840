import { formatBytes, MEDIA_LIMITS } from '@app/contract';
import { useState } from 'react';
import { createAttachment } from '../../../api/generated';
import { timelineText } from './text';

export interface Uploads {
  files: File[];
  /** Of the file being sent, from 0 to 1. */
  progress?: number;
  add: (files: File[]) => void;
  remove: (file: File) => void;
  send: (is_public: boolean) => Promise<void>;
}

/** Files waiting to be attached. Each leaves the list once it has arrived, so a retry sends only the rest. */
export function useUploads(orderId: number): Uploads {
  const [files, setFiles] = useState<File[]>([]);
  const [progress, setProgress] = useState<number>();
  const remove = (file: File): void => setFiles((waiting) => waiting.filter((other) => other !== file));

  const send = async (is_public: boolean): Promise<void> => {
    const tooLarge = files.find(({ size }) => size > MEDIA_LIMITS.attachmentBytes);
    if (tooLarge)
      throw new Error(
        timelineText.tooLarge({ name: tooLarge.name, limit: formatBytes(MEDIA_LIMITS.attachmentBytes) }),
      );
    try {
      for (const file of files) {
        await createAttachment({ after_sales_order: orderId, is_public, file }, { onProgress: setProgress });
        remove(file);
      }
    } finally {
      setProgress(undefined);
    }
  };

  return { files, progress, remove, send, add: (added) => setFiles((waiting) => [...waiting, ...added]) };
}
