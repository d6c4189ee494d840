import { Content, Portal, Root, Trigger } from '@radix-ui/react-tooltip';
import type { ReactElement } from 'react';

export function Tooltip({ text, children }: { text: string; children: ReactElement }): ReactElement {
  return (
    <Root>
      <Trigger asChild>{children}</Trigger>
      <Portal>
        <Content
          sideOffset={6}
          collisionPadding={8}
          className="z-50 max-w-xs rounded-md bg-ink px-3 py-1.5 text-sm wrap-anywhere text-page"
        >
          {text}
        </Content>
      </Portal>
    </Root>
  );
}
