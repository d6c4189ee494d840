import { Content, Portal, Provider, Root, Trigger } from '@radix-ui/react-tooltip';
import type { ReactElement } from 'react';

interface Props {
  text: string;
  open: boolean;
  onClose: () => void;
}

export default function TooltipBubble({ text, open, onClose }: Props): ReactElement {
  return (
    <Provider disableHoverableContent>
      <Root open={open} onOpenChange={onClose}>
        <Trigger asChild>
          <span className="pointer-events-none absolute inset-0" />
        </Trigger>
        <Portal>
          <Content
            sideOffset={6}
            collisionPadding={8}
            className="z-50 max-w-xs rounded-md bg-ink px-3 py-1.5 text-sm text-page"
          >
            {text}
          </Content>
        </Portal>
      </Root>
    </Provider>
  );
}
