import { useEffect, useRef, useState } from 'react';
import type { HttpOptions } from '../api/http';

interface Upload {
  /** How much has been sent, while a call is under way. */
  share?: number;
  send: <Reply>(call: (options: HttpOptions) => Promise<Reply>) => Promise<Reply>;
}

/** Follows an upload's progress, and gives it up when its form is left. */
export function useUpload(): Upload {
  const [share, setShare] = useState<number>();
  const underWay = useRef<AbortController>(undefined);
  useEffect(() => () => underWay.current?.abort(), []);
  return {
    share,
    send(call) {
      underWay.current = new AbortController();
      setShare(0);
      return call({ onProgress: setShare, signal: underWay.current.signal }).finally(() =>
        setShare(undefined),
      );
    },
  };
}
