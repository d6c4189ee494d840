import { Close, Description, Provider, Root, Viewport } from '@radix-ui/react-toast';
import { clsx } from 'clsx';
import { X } from 'lucide-react';
import type { ReactElement } from 'react';
import { useMessages } from '../i18n/use-messages';
import type { ToastMessage } from '../lib/toast';

export default function Toast({ id, text, variant }: ToastMessage): ReactElement {
  const t = useMessages();
  return (
    <Provider duration={5000} swipeDirection="right" swipeThreshold={50} label={t.common.notice}>
      <Root
        key={id}
        className={clsx(
          'flex animate-rise items-center gap-3 rounded-lg py-2 ps-5 pe-2 shadow-xl',
          'data-[swipe=move]:translate-x-(--radix-toast-swipe-move-x)',
          variant === 'destructive' ? 'bg-accent-strong text-white' : 'bg-ink text-page',
        )}
      >
        <Description className="min-w-0 flex-1">{text}</Description>
        <Close className="grid size-10 place-items-center" aria-label={t.common.close}>
          <X size={18} />
        </Close>
      </Root>
      <Viewport
        label={t.common.notice}
        className="fixed end-0 top-0 z-50 w-full p-1 empty:p-0 md:top-auto md:bottom-0 md:max-w-105 md:p-4 md:empty:p-0"
      />
    </Provider>
  );
}
