import { lazy, Suspense, useRef, useState, type ReactElement } from 'react';

// The bubble's library is a sixth of the first load, so it comes when a pointer first rests on something.
const TooltipBubble = lazy(() => import('./TooltipBubble'));

const DELAY_MS = 700;
const SKIP_DELAY_MS = 300;

let lastClosedAt = 0;

/** Shows the name of a control that has only an icon. The control carries the same text as its `aria-label`. */
export function Tooltip({ text, children }: { text: string; children: ReactElement }): ReactElement {
  const [phase, setPhase] = useState<'idle' | 'waiting' | 'open'>('idle');
  const timer = useRef<number>(undefined);

  const openAfter = (delay: number): void => {
    clearTimeout(timer.current);
    setPhase('waiting');
    timer.current = window.setTimeout(() => setPhase('open'), delay);
  };
  const close = (): void => {
    clearTimeout(timer.current);
    if (phase === 'open') lastClosedAt = Date.now();
    setPhase('idle');
  };

  return (
    <span
      className="relative inline-flex"
      onPointerEnter={({ pointerType }) =>
        pointerType === 'mouse' && openAfter(Date.now() - lastClosedAt < SKIP_DELAY_MS ? 0 : DELAY_MS)
      }
      onFocus={({ target }) => target.matches(':focus-visible') && openAfter(0)}
      onPointerLeave={close}
      onBlur={close}
    >
      {children}
      {phase !== 'idle' && (
        <Suspense>
          <TooltipBubble text={text} open={phase === 'open'} onClose={close} />
        </Suspense>
      )}
    </span>
  );
}
