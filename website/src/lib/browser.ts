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
