import type { ReactNode } from 'react';
import { useErrorText } from '../../i18n/use-error-text';
import { useMessages } from '../../i18n/use-messages';
import { FileRow } from './FileRow';
import type { OrderCalls } from './order-calls';
import { useAttach, useUploads } from './uploads';

export function UploadList({ calls }: { calls: OrderCalls }): ReactNode {
  const t = useMessages('portal');
  const errorText = useErrorText();
  const uploads = useUploads(calls);
  const attach = useAttach();
  if (uploads.length === 0) return null;
  return (
    <ul className="mb-4 grid gap-3">
      {uploads.map(({ id, file, share, error, drop }) => (
        <FileRow key={id} file={file} onRemove={drop}>
          {error ? (
            <p role="alert" className="text-bad">
              {error.body?.errors?.file?.join(' ') ?? errorText(error)}{' '}
              <button
                type="button"
                className="link"
                onClick={() => {
                  drop();
                  attach(calls, [file]);
                }}
              >
                {t.files.retry}
              </button>
            </p>
          ) : (
            <p className="flex items-center gap-3 text-xs text-muted tabular-nums">
              <progress
                value={share}
                aria-label={file.name}
                className="h-1.5 min-w-0 flex-1 appearance-none overflow-hidden rounded-full bg-line [&::-moz-progress-bar]:bg-accent [&::-webkit-progress-bar]:bg-line [&::-webkit-progress-value]:bg-accent"
              />
              {Math.floor(share * 100)}%
            </p>
          )}
        </FileRow>
      ))}
    </ul>
  );
}
