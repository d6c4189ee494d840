import { formatBytes, IMPORT_STAGE, JSON_LINES, SHEET_LIMITS, type ImportProgress } from '@app/contract';
import { useEffect, useRef, useState } from 'react';
import { useRefresh } from 'react-admin';
import { ApiError } from '../../../api/api-error';
import type { ImportReportDto } from '../../../api/generated';
import { locale } from '../../../i18n/locale';
import type { ImportTarget } from './sheets';
import { text } from './text';

export interface Progress {
  label: string;
  detail?: string;
  /** From 0 to 1, where it is known. */
  share?: number;
}

interface ImportState {
  file?: File;
  /** While a call is under way. */
  progress?: Progress;
  report?: ImportReportDto;
  /** The call, or its report, is of the real import and not the preview. */
  isReal?: boolean;
  failure?: string;
}

type LastLine = Partial<ImportReportDto> & { statusCode: number; message?: string };

function progressOf({ stage, done, total }: ImportProgress): Progress {
  const label = IMPORT_STAGE.label(stage, locale);
  if (total === 0) return { label };
  return {
    label,
    share: done / total,
    detail: text.stageCount({ done: done.toLocaleString(), total: total.toLocaleString() }),
  };
}

async function send(
  target: ImportTarget,
  body: { file: File; dry_run: boolean },
  signal: AbortSignal,
  onProgress: (progress: Progress) => void,
): Promise<ImportReportDto> {
  let last: LastLine | undefined;
  await target.send(body, {
    signal,
    headers: { Accept: JSON_LINES },
    onProgress: (share) => onProgress({ label: text.uploading, share }),
    onLine(line) {
      if ('stage' in (line as object)) onProgress(progressOf(line as ImportProgress));
      else last = line as LastLine;
    },
  });
  if (!last?.preview) throw new ApiError(last?.statusCode ?? 0, last);
  return last as ImportReportDto;
}

/** A chosen file is previewed at once, and saved by `confirm`. */
export function useImport(
  target: ImportTarget,
): ImportState & { choose: (file: File) => void; confirm: () => void } {
  const [state, setState] = useState<ImportState>({});
  const call = useRef<AbortController>(undefined);
  const refresh = useRefresh();
  useEffect(() => () => call.current?.abort(), []);

  async function run(file: File, isReal: boolean): Promise<void> {
    const { signal } = (call.current = new AbortController());
    const show = (shown: ImportState): void => setState({ file, isReal, ...shown });
    show({ progress: { label: text.uploading, share: 0 } });
    try {
      show({
        report: await send(target, { file, dry_run: !isReal }, signal, (progress) => show({ progress })),
      });
    } catch (error) {
      const isUnknown = isReal && error instanceof ApiError && !error.code;
      show({ failure: isUnknown ? text.cutOff : (error as Error).message });
    }
    if (isReal) refresh();
  }

  async function choose(chosen: File): Promise<void> {
    if (chosen.size > SHEET_LIMITS.bytes)
      return setState({ failure: text.tooLarge({ size: formatBytes(SHEET_LIMITS.bytes) }) });
    try {
      // A copy, so that what is saved is what was previewed, even if the file on disk changes in between.
      await run(new File([await chosen.arrayBuffer()], chosen.name), false);
    } catch (error) {
      setState({ failure: (error as Error).message });
    }
  }

  return {
    ...state,
    choose: (file) => void choose(file),
    confirm: () => void (state.file && run(state.file, true)),
  };
}
