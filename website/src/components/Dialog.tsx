import { Close, Content, Overlay, Portal, Root, Title } from '@radix-ui/react-dialog';
import { clsx } from 'clsx';
import { X } from 'lucide-react';
import { useState, type ReactElement, type ReactNode } from 'react';
import { useTranslation } from 'react-i18next';

interface Props {
  title: string;
  onClose: () => void;
  wide?: boolean;
  children: ReactNode;
}

/** Open for as long as it is rendered. */
export function Dialog({ title, onClose, wide, children }: Props): ReactElement {
  const { t } = useTranslation();
  const [opener] = useState(() => document.activeElement as HTMLElement | null);
  return (
    <Root open onOpenChange={onClose}>
      <Portal>
        <Overlay className="fixed inset-0 z-40 grid grid-cols-1 place-items-center overflow-y-auto bg-black/70 p-4">
          <Content
            aria-describedby={undefined}
            onCloseAutoFocus={() => opener?.focus()}
            className={clsx(
              'card w-full animate-rise p-5 shadow-2xl md:p-6',
              wide ? 'max-w-6xl' : 'max-w-md',
            )}
          >
            <div className="mb-3 flex items-center justify-between gap-4">
              <Title className="min-w-0 text-lg">{title}</Title>
              <Close className="icon-button -me-2" aria-label={t('common.close')}>
                <X size={20} />
              </Close>
            </div>
            {children}
          </Content>
        </Overlay>
      </Portal>
    </Root>
  );
}
