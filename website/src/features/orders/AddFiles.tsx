import {
  FILE_PROBLEMS,
  fillIn,
  formatBytes,
  MAX_OUTSIDE_ATTACHMENTS,
  MEDIA_LIMITS,
  phrase,
  PICTURE_TYPES,
} from '@app/contract';
import { Camera, Paperclip } from 'lucide-react';
import { useState, type ReactElement, type ReactNode } from 'react';
import { buttonClass } from '../../components/Button';
import { Notice } from '../../components/Notice';
import { useLocale } from '../../i18n/use-locale';
import { useMessages } from '../../i18n/use-messages';

interface PickerProps {
  accept?: string;
  onPick: (files: File[]) => void;
  children: ReactNode;
}

function Picker({ accept, onPick, children }: PickerProps): ReactElement {
  const focus =
    'relative max-sm:grow cursor-pointer outline-offset-2 outline-accent-ink has-focus-visible:outline-2';
  return (
    <label className={buttonClass({ variant: 'outline', size: 'small', className: focus })}>
      {children}
      <input
        type="file"
        multiple
        accept={accept}
        className="sr-only"
        onChange={({ target }) => {
          onPick([...(target.files ?? [])]);
          // Or choosing the same file again would go unnoticed.
          target.value = '';
        }}
      />
    </label>
  );
}

interface Props {
  /** How many the order has from outside already. */
  count: number;
  onAdd: (files: File[]) => void;
}

/** Refuses at once what the server would refuse only after the upload. */
export function AddFiles({ count, onAdd }: Props): ReactElement {
  const t = useMessages('portal');
  const locale = useLocale();
  const [problems, setProblems] = useState<string[]>([]);

  const problemWith = ({ name, size, type }: File): string | undefined => {
    const limit = PICTURE_TYPES.some((each) => each === type)
      ? MEDIA_LIMITS.pictureBytes
      : MEDIA_LIMITS.attachmentBytes;
    if (size === 0) return phrase(FILE_PROBLEMS.empty, locale, { name });
    return size > limit ? fillIn(t.files.tooLarge, { name, limit: formatBytes(limit) }) : undefined;
  };
  const pick = (files: File[]): void => {
    const fit = files.filter((file) => !problemWith(file));
    const room = Math.max(0, MAX_OUTSIDE_ATTACHMENTS - count);
    const tooMany = fit.length > room ? [fillIn(t.files.tooMany, { max: MAX_OUTSIDE_ATTACHMENTS })] : [];
    setProblems([...files.flatMap((file) => problemWith(file) ?? []), ...tooMany]);
    onAdd(fit.slice(0, room));
  };

  return (
    <div className="flex flex-wrap gap-2">
      <Picker accept="image/*,video/*" onPick={pick}>
        <Camera />
        {t.files.addMedia}
      </Picker>
      <Picker onPick={pick}>
        <Paperclip />
        {t.files.addOther}
      </Picker>
      {problems.length > 0 && (
        <Notice tone="bad" className="w-full text-sm">
          {problems.map((problem) => (
            <p key={problem}>{problem}</p>
          ))}
        </Notice>
      )}
    </div>
  );
}
