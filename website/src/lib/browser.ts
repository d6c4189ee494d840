import { useSyncExternalStore } from 'react';

const never = (): (() => void) => () => undefined;

/** False on the server and while hydrating: a page's HTML is shared, so it cannot depend on the browser. */
export function useHydrated(): boolean {
  return useSyncExternalStore(
    never,
    () => true,
    () => false,
  );
}

export function useInWechat(): boolean {
  return useHydrated() && navigator.userAgent.includes('MicroMessenger');
}

/** A ref for what replaces a sent form: the focus went with the form, so a screen reader and the viewport start here. */
export function takeFocus(element: HTMLElement | null): void {
  element?.focus();
}
