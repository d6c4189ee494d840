import { ChevronLeft, ChevronRight } from 'lucide-react';
import { useEffect, type ReactElement } from 'react';
import { Dialog } from '../../components/Dialog';
import { Picture, type PictureSource } from '../../components/Picture';
import { useMessages } from '../../i18n/use-messages';

const ARROW_KEYS: Record<string, number> = { ArrowLeft: -1, ArrowRight: 1 };

interface Props {
  title: string;
  picture: PictureSource;
  /** Absent when there is only one picture. */
  onStep?: (by: number) => void;
  onClose: () => void;
}

export function Lightbox({ title, picture, onStep, onClose }: Props): ReactElement {
  const t = useMessages();
  useEffect(() => {
    const onKey = ({ key }: KeyboardEvent): void => onStep?.(ARROW_KEYS[key] ?? 0);
    addEventListener('keydown', onKey);
    return () => removeEventListener('keydown', onKey);
  }, [onStep]);
  return (
    <Dialog wide title={title} onClose={onClose}>
      <Picture
        picture={picture}
        alt={title}
        sizes="(min-width: 1200px) 1100px, 100vw"
        eager
        className="stage max-h-[70svh] w-full object-contain sm:rounded-lg"
      />
      {onStep && (
        <div className="mt-3 -mb-2 flex justify-center gap-4">
          <button
            type="button"
            className="icon-button"
            aria-label={t.product.previousPicture}
            onClick={() => onStep(-1)}
          >
            <ChevronLeft />
          </button>
          <button
            type="button"
            className="icon-button"
            aria-label={t.product.nextPicture}
            onClick={() => onStep(1)}
          >
            <ChevronRight />
          </button>
        </div>
      )}
    </Dialog>
  );
}
