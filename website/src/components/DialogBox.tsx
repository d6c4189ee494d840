import { Close, Content, Overlay, Portal, Root, Title } from '@radix-ui/react-dialog';
import { clsx } from 'clsx';
import { X } from 'lucide-react';
import { useState, type ReactElement, type ReactNode } from 'react';
import { useMessages } from '../i18n/use-messages';

export interface DialogProps {
  title: string;
  onClose: () => void;
  /** For a picture or video, which on a phone then reaches the screen's edges. */
  wide?: boolean;
  children: ReactNode;
}

export default function DialogBox({ title, onClose, wide, children }: DialogProps): ReactElement {
  const t = useMessages();
  const [opener] = useState(() => document.activeElement as HTMLElement | null);
  return (
    <Root open onOpenChange={onClose}>
      <Portal>
        <Overlay
          className={clsx(
            'fixed inset-0 z-40 grid grid-cols-1 place-items-center overflow-y-auto bg-black/70 p-4',
            wide && 'max-sm:px-0',
          )}
        >
          <Content
            aria-describedby={undefined}
            onCloseAutoFocus={() => opener?.focus()}
            className={clsx(
              'card w-full animate-rise p-5 shadow-2xl md:p-6',
              wide ? 'max-w-6xl max-sm:rounded-none max-sm:border-x-0' : 'max-w-md',
            )}
          >
            <div className="mb-3 flex items-center justify-between gap-4">
              <Title className="min-w-0 text-lg">{title}</Title>
              <Close className="icon-button -me-2" aria-label={t.common.close}>
                <X size={20} />
              </Close>
            </div>
            <div className={clsx(wide && 'max-sm:-mx-5')}>{children}</div>
          </Content>
        </Overlay>
      </Portal>
    </Root>
  );
}
