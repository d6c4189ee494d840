import { fillIn, formatBytes, PICTURE_TYPES } from '@app/contract';
import { FileText, Film, X } from 'lucide-react';
import { useCallback, type ReactElement, type ReactNode } from 'react';
import { useMessages } from '../../i18n/use-messages';

function Preview({ file }: { file: File }): ReactElement {
  const show = useCallback(
    (image: HTMLImageElement) => {
      image.src = URL.createObjectURL(file);
      return () => URL.revokeObjectURL(image.src);
    },
    [file],
  );
  if (PICTURE_TYPES.some((type) => type === file.type))
    return <img ref={show} alt="" className="size-12 object-cover" />;
  return file.type.startsWith('video/') ? <Film size={22} /> : <FileText size={22} />;
}

interface Props {
  file: File;
  onRemove: () => void;
  /** Shown in place of its size. */
  children?: ReactNode;
}

/** A file that is still on this phone or computer. */
export function FileRow({ file, onRemove, children }: Props): ReactElement {
  const t = useMessages('portal');
  return (
    <li className="flex min-w-0 items-center gap-3 text-sm">
      <span className="grid size-12 shrink-0 place-items-center overflow-hidden rounded-md bg-surface text-muted">
        <Preview file={file} />
      </span>
      <div className="min-w-0 flex-1">
        <p className="truncate">{file.name}</p>
        {children ?? <p className="text-xs text-muted">{formatBytes(file.size)}</p>}
      </div>
      <button
        type="button"
        className="icon-button"
        aria-label={fillIn(t.files.remove, { name: file.name })}
        onClick={onRemove}
      >
        <X size={18} />
      </button>
    </li>
  );
}
