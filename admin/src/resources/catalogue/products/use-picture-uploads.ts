import { useQueryClient } from '@tanstack/react-query';
import { useRef, useState } from 'react';
import { ApiError } from '../../../api/api-error';
import type { createPreview } from '../../../api/generated';
import type { Progress } from '../../../components/DropArea';

type Send = typeof createPreview;

interface PictureUploads {
  upload: (files: File[], send: Send) => void;
  progress?: Progress;
  /** Why pictures of the last drop were not taken. */
  refusals: string[];
}

/** Sends pictures one after another, so that they keep the order they were chosen in. One refusal stops no other. */
export function usePictureUploads(product: number): PictureUploads {
  const queryClient = useQueryClient();
  const queue = useRef(Promise.resolve());
  const [progress, setProgress] = useState<Progress>();
  const [refusals, setRefusals] = useState<string[]>([]);

  const sendOne = async (image: File, send: Send): Promise<void> => {
    const onProgress = (share: number): void => setProgress({ name: image.name, share });
    onProgress(0);
    try {
      await send({ product, image }, { onProgress });
      await queryClient.invalidateQueries({ queryKey: ['product-displays'] });
    } catch (error) {
      const reason =
        (error instanceof ApiError && error.errors.image?.[0]) ||
        `${image.name}: ${(error as Error).message}`;
      setRefusals((earlier) => [...earlier, reason]);
    }
    setProgress(undefined);
  };

  const upload = (files: File[], send: Send): void => {
    setRefusals([]);
    for (const file of files) queue.current = queue.current.then(() => sendOne(file, send));
  };
  return { upload, progress, refusals };
}
